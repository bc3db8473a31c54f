package arcade.host.cli;

import arcade.api.About;
import arcade.api.Game;
import arcade.host.base.text.Problem;
import arcade.host.hardware.profile.Profile;
import arcade.host.hardware.profile.ProfileChecks;
import arcade.host.hardware.profile.Profiles;
import arcade.host.play.games.GameFile;
import arcade.host.play.reload.Reloader;
import arcade.host.play.reload.SaveWatcher;
import arcade.host.play.session.Players;
import arcade.host.play.session.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** What {@code arcade play FILE.java} plays: the file's game, or else why it has none yet. */
final class FileGame implements AutoCloseable {
  private final PlayOptions options;
  private final GameFile file;
  private final SaveWatcher saves;
  private final Game first;
  private final Optional<Problem> fault;
  private final Profile profile;

  FileGame(Path path, PlayOptions options) {
    this.options = options;
    file = new GameFile(path);
    saves = new SaveWatcher(path);
    Game loaded;
    Problem problem = null;
    try {
      loaded = file.load();
    } catch (Problem broken) {
      loaded = Reloader.standIn();
      problem = broken;
    }
    first = loaded;
    fault = Optional.ofNullable(problem);
    profile =
        fault.map(this::profileByNames).orElseGet(() -> options.profileForFile(first.about()));
  }

  private Profile profileByNames(Problem broken) {
    List<String> names = file.partNames();
    return options
        .chosenProfile()
        .or(
            () ->
                Profiles.shippedNames().stream()
                    .map(Profiles::shipped)
                    .filter(
                        each ->
                            !names.isEmpty()
                                && names.stream().allMatch(name -> each.part(name).isPresent()))
                    .findFirst())
        .orElseThrow(() -> broken);
  }

  Game first() {
    return first;
  }

  Profile profile() {
    return profile;
  }

  Settings settings(Players players) {
    if (fault.isPresent()) {
      return new Settings(Map.of(), OptionalLong.empty(), players);
    }
    players.check(first.about());
    return options.settings(first.about()).with(players);
  }

  /** Has a run follow the saves. Nobody is at hand to mend what {@code --demo} plays. */
  void arrange(PlayRun run) {
    if (run.isDemo() && fault.isPresent()) {
      throw fault.get();
    } else if (!options.isDemo()) {
      var reloader = new Reloader(file, run.session(), run.listeners(), this::admit);
      run.listeners().add(reloader);
      run.atStart(() -> fault.ifPresent(reloader::refuse));
      reloader.follow(saves);
    }
  }

  private Settings admit(About game) {
    List<String> faults = ProfileChecks.forGame(profile, game);
    if (!faults.isEmpty()) {
      throw Problem.badInput(
          "The profile %s cannot play %s.\n%s"
              .formatted(profile.name(), game.name(), String.join("\n", faults)));
    }
    return options.settings(game);
  }

  @Override
  public void close() {
    saves.close();
  }
}
