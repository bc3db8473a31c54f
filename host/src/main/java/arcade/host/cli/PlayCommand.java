package arcade.host.cli;

import arcade.api.Game;
import arcade.host.base.text.Problem;
import arcade.host.hardware.drivers.BoardConfig;
import arcade.host.hardware.drivers.WiringGuard;
import arcade.host.hardware.profile.ConfigFolder;
import arcade.host.hardware.profile.Profile;
import arcade.host.hardware.profile.ProfileChoice;
import arcade.host.play.session.EventFile;
import arcade.host.play.session.EventLog;
import arcade.host.play.session.Session;
import arcade.host.play.session.SessionListeners;
import arcade.host.play.session.Settings;
import arcade.host.view.Demo;
import arcade.host.view.ViewModel;
import arcade.host.view.terminal.TerminalView;
import arcade.host.view.web.GamePage;
import arcade.host.view.web.WebServer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arcade play}. */
@Command(name = "play", description = "Play a game, on a board or on the loopback.")
final class PlayCommand implements Runnable {
  private static final int HIGHEST_PORT = 65_535;
  private static final String CSV_HINT =
      "--events writes JSON, whatever the file is called. For a spreadsheet of reaction times,"
          + " use `arcade play reaction --csv FILE`.";

  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "GAME",
      completionCandidates = GameJars.Names.class,
      description = "${COMPLETION-CANDIDATES}, or one from --games.")
  private String name = "";

  @Mixin private BoardOptions board = new BoardOptions();

  @Option(
      names = "--profile",
      paramLabel = "NAME|FILE",
      completionCandidates = ProfileOption.Names.class,
      description = "The wiring. Without it: the profile in use, else the game's own.")
  private @Nullable String profileName;

  @Option(
      names = "--set",
      paramLabel = "KEY=VALUE",
      description = "Set one of the game's options; see `arcade games`.")
  private List<String> options = new ArrayList<>();

  @Option(names = "--seed", paramLabel = "N", description = "Make the random choices repeatable.")
  private @Nullable Long seed;

  @Option(
      names = "--events",
      paramLabel = "FILE",
      description = "Add a line of JSON for each event.")
  private @Nullable Path events;

  @Option(names = "--yes", description = "Do not ask before driving a board with other wiring.")
  private boolean yes;

  @Option(names = "--demo", description = "Watch built-in players play one game on the loopback.")
  private boolean demo;

  @Option(
      names = "--web",
      arity = "0..1",
      fallbackValue = "8576",
      paramLabel = "PORT",
      description = "Show the game in a browser, on port ${FALLBACK-VALUE}; 0 takes a free port.")
  private @Nullable Integer webPort;

  @Mixin private GameJars jars = new GameJars();

  @Override
  public void run() {
    if (demo) {
      board.needLoopback("--demo");
    }
    if (webPort != null && (webPort < 0 || webPort > HIGHEST_PORT)) {
      throw Problem.badInput(
          "--web takes a port from 1 to " + HIGHEST_PORT + ", or 0 for a free one.");
    }
    boolean loopback = board.isLoopback();
    Game game = jars.catalogue().named(name);
    Settings settings =
        Settings.parse(
            game.about(), options, seed == null ? OptionalLong.empty() : OptionalLong.of(seed));
    Profile profile = new ProfileChoice(ConfigFolder.ofUser()).choose(profileName, game.about());
    var listeners = new SessionListeners();
    // Opening a named pipe waits for its reader, so it comes before Ctrl-C is taken over.
    try (EventFile log = events == null ? null : EventFile.open(events);
        var run = new CommandRun(spec, true)) {
      BoardOptions.Target target = board.target(run, profile);
      WiringGuard guard =
          loopback
              ? WiringGuard.OPEN
              : new WiringPrompt(profile, run.console(), listeners, run.files(), yes);
      var setup = new BoardConfig(run.scheduler(), target.route(), profile, guard);
      play(run, new ViewModel(game, settings, setup, listeners, target.loopback()), target, log);
    }
  }

  private void play(
      CommandRun run, ViewModel model, BoardOptions.Target target, @Nullable EventFile file) {
    BooleanSupplier over = () -> false;
    boolean nobodyCanPlay = run.console().isEmpty() && webPort == null;
    if (demo || (model.loopback().isPresent() && nobodyCanPlay)) {
      Random random = seed == null ? new Random() : new Random(seed);
      var players = new Demo(model.session(), model.loopback().orElseThrow(), random);
      model.audience().add(players);
      over = players::isOver;
    }
    try (WebServer web = webPort == null ? null : new WebServer(webPort, new GamePage(model));
        var view =
            new TerminalView(
                model,
                run.console(),
                run.printer(),
                board.isVerbose(),
                web == null ? "" : web.address());
        EventLog log =
            file == null ? null : new EventLog(file, run.scheduler(), model.audience()::warned);
        Session session = model.session()) {
      if (log != null) {
        model.audience().add(log);
      }
      if (events != null && events.toString().matches("(?i).*\\.csv")) {
        model.audience().warned(CSV_HINT);
      }
      run.onStop(session::hurry);
      session.open();
      if (model.loopback().isEmpty()) {
        view.waitingFor(target.route().transport().port().path());
      }
      run.until(over);
    }
  }
}
