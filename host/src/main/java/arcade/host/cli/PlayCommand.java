package arcade.host.cli;

import arcade.api.Game;
import arcade.host.parts.Gate;
import arcade.host.parts.Setup;
import arcade.host.profile.Home;
import arcade.host.profile.Profile;
import arcade.host.profile.Profiles;
import arcade.host.session.Audience;
import arcade.host.session.EventLog;
import arcade.host.session.Session;
import arcade.host.session.Settings;
import arcade.host.stage.Demo;
import arcade.host.stage.Stage;
import arcade.host.terminal.TerminalView;
import arcade.host.text.Problem;
import arcade.host.web.WebServer;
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
    Profile profile = new Profiles(Home.ofUser()).choose(profileName, game.about());
    var audience = new Audience();
    // Opening a named pipe waits for its reader, so it comes before Ctrl-C is taken over.
    try (EventLog log = events == null ? null : new EventLog(events, audience::warned);
        var run = new Run(spec, true)) {
      if (log != null) {
        audience.add(log.timedBy(run.scheduler()));
      }
      BoardOptions.Target target = board.target(run, profile);
      Gate gate = loopback ? Gate.OPEN : new WiringGate(profile, run.console(), audience, yes);
      var setup = new Setup(run.scheduler(), target.route(), profile, gate);
      play(run, new Stage(game, settings, setup, audience, target.loopback()), target);
    }
  }

  private void play(Run run, Stage stage, BoardOptions.Target target) {
    BooleanSupplier over = () -> false;
    boolean nobodyCanPlay = run.console().isEmpty() && webPort == null;
    if (demo || (stage.loopback().isPresent() && nobodyCanPlay)) {
      over = new Demo(stage, seed == null ? new Random() : new Random(seed))::isOver;
    }
    try (WebServer web = webPort == null ? null : new WebServer(stage, webPort);
        var view =
            new TerminalView(
                stage,
                run.console(),
                run.printer(),
                board.isVerbose(),
                web == null ? "" : web.address());
        Session session = stage.session()) {
      session.open();
      if (stage.loopback().isEmpty()) {
        view.waitingFor(target.route().transport().port().path());
      }
      run.until(over);
    }
  }
}
