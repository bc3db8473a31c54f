package arcade.host.play.games;

import arcade.api.About;
import arcade.api.Game;
import arcade.host.base.text.Problem;
import arcade.host.base.text.Words;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.jar.JarFile;

/** The games that can be played: the built-in ones, and those in users' jars. */
public final class Catalogue {
  private final Map<String, Game> games = new LinkedHashMap<>();
  private final Set<String> usersNames = new HashSet<>();

  /**
   * Finds the games. A user's game takes the place of a built-in one of its name.
   *
   * @throws Problem for a jar that cannot be read, has no game, or has one named as another jar's
   *     is
   */
  public Catalogue(List<Path> jars) {
    ServiceLoader.load(Game.class).forEach(game -> games.put(game.about().name(), game));
    jars.forEach(this::addFrom);
  }

  /** Describes the games that come with arcade. */
  public static List<About> builtIn() {
    return new Catalogue(List.of()).games().stream().map(Game::about).toList();
  }

  public List<Game> games() {
    return List.copyOf(games.values());
  }

  /** Returns the game of a name, in any letter case. */
  public Game named(String name) {
    Game game = games.get(name.toLowerCase(Locale.ROOT));
    if (game == null) {
      throw Problem.badInput(
          String.format(
              "There is no game '%s'. %sThe games: %s.",
              name, Words.didYouMean(name, games.keySet()), String.join(", ", games.keySet())));
    }
    return game;
  }

  private void addFrom(Path jar) {
    List<Game> found = gamesIn(jar);
    if (found.isEmpty()) {
      throw Problem.badInput(
          jar
              + " has no game. Name the game's class in the jar's"
              + " META-INF/services/arcade.api.Game.");
    }
    for (Game game : found) {
      String name = new GameGuard(game.getClass(), () -> false).call("about", game::about).name();
      games.put(name, game);
      if (!usersNames.add(name)) {
        throw Problem.badInput(
            String.format(
                "%s has a game named '%s', and that name is taken. Give %s another in its about().",
                jar, name, game.getClass().getName()));
      }
    }
  }

  private static List<Game> gamesIn(Path jar) {
    try {
      if (Files.notExists(jar)) {
        throw new NoSuchFileException(jar.toString());
      }
      new JarFile(jar.toFile()).close();
      var loader =
          new URLClassLoader(
              GameFault.USERS_LOADER, new URL[] {jar.toUri().toURL()}, Game.class.getClassLoader());
      return ServiceLoader.load(Game.class, loader).stream()
          .filter(provider -> loader.equals(provider.type().getClassLoader()))
          .map(ServiceLoader.Provider::get)
          .toList();
    } catch (IOException e) {
      throw Problem.badInput(
          String.format(
              "Cannot read %s as a jar: %s. Give --games the jar that holds your game.",
              jar, Words.reason(e)));
    } catch (ServiceConfigurationError | LinkageError e) {
      throw Problem.badInput(
          String.format(
              "Cannot load a game from %s: %s%s. A game is a public class with a public constructor"
                  + " that takes nothing, compiled for Java %d or older.",
              jar,
              e.getMessage(),
              e.getCause() == null ? "" : " (" + e.getCause() + ")",
              Runtime.version().feature()));
    }
  }
}
