package arcade.host.play.games;

import arcade.api.Game;
import arcade.host.base.text.Problem;
import java.lang.reflect.Constructor;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** A game that is one Java file. */
public final class GameFile {
  private static final Pattern PART =
      Pattern.compile("\\bPart\\.(?!optional)\\w+\\(\\s*\"([^\"]+)\"");

  private final Path path;
  private final SourceCompiler compiler = new SourceCompiler();

  /**
   * Reads nothing yet.
   *
   * @throws Problem if this Java has no compiler
   */
  public GameFile(Path path) {
    this.path = path;
  }

  public Path path() {
    return path;
  }

  /**
   * Compiles the file as it is now, and makes its game. That takes up to some seconds.
   *
   * @throws Problem if it does not compile, has no game, or has one that fails at once
   */
  public Game load() {
    SourceText source = SourceText.read(path);
    List<Class<?>> games =
        compiler.compile(List.of(source)).topLevel().stream()
            .filter(Game.class::isAssignableFrom)
            .toList();
    if (games.size() != 1) {
      throw Problem.badInput(
          "%s has %s. It needs one class that `implements Game`, as `arcade new NAME` writes."
              .formatted(source.name(), games.isEmpty() ? "no game" : "several games"));
    }
    Class<? extends Game> type = games.get(0).asSubclass(Game.class);
    var guard = new GameGuard(type, () -> false);
    Game game = guard.call("new", () -> instanceOf(type));
    guard.call("about", game::about);
    return game;
  }

  /** Returns the names of the parts that the text asks for, even if it does not compile. */
  public List<String> partNames() {
    return PART.matcher(SourceText.read(path).text())
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  /** Makes an object of a user's class, which need not be public. */
  static <T> T instanceOf(Class<T> type) {
    try {
      Constructor<T> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    } catch (NoSuchMethodException e) {
      throw Problem.badInput(
          type.getName() + " needs a constructor that takes nothing. Remove the one that it has.");
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
