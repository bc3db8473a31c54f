package arcade.host.cli;

import arcade.api.About;
import arcade.host.base.text.Problem;
import arcade.host.checks.learn.Learner;
import arcade.host.checks.learn.ScriptedInformant;
import arcade.host.checks.learn.TerminalInformant;
import arcade.host.hardware.diagnostics.Informant;
import arcade.host.hardware.profile.ConfigFolder;
import arcade.host.hardware.profile.Profile;
import arcade.host.hardware.profile.ProfileChecks;
import arcade.host.hardware.profile.ProfileChoice;
import arcade.host.hardware.profile.ProfileReader;
import arcade.host.hardware.profile.Profiles;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code arcade profile learn}. */
@Command(name = "learn", description = "Write the profile of a board that is wired already.")
final class LearnCommand implements Runnable {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "NAME", description = "The new profile's name.")
  private String name = "";

  @Option(
      names = "--for",
      required = true,
      paramLabel = "GAME",
      completionCandidates = GameJars.Names.class,
      description = "The game that it is wired for.")
  private String game = "";

  @Mixin private BoardOptions board = new BoardOptions();
  @Mixin private GameJars jars = new GameJars();

  @Override
  public void run() {
    var profiles = new Profiles(ConfigFolder.ofUser());
    profiles.checkNewName(name);
    About about = jars.catalogue().named(game).about();
    try (var run = new CommandRun(spec, !board.isLoopback())) {
      if (!board.isLoopback() && run.console().isEmpty()) {
        throw Problem.badInput("learn asks questions, so run it in a terminal.");
      }
      Profile wiring =
          board.isLoopback()
              ? board
                  .otherWiring()
                  .orElseGet(() -> new ProfileChoice(ConfigFolder.ofUser()).anyThatFits(about))
              : board.defaultWiring();
      BoardOptions.Target target = board.target(run, wiring);
      Consumer<String> out = run.printer()::out;
      Informant person =
          target
              .loopback()
              .<Informant>map(
                  fake ->
                      new ScriptedInformant(
                          wiring,
                          run.tester(target)::work,
                          fake.circuit()::isPulledUp,
                          fake.circuit()::look))
              .orElseGet(
                  () -> new TerminalInformant(run.waits(), out, run.console().orElseThrow()::ask));
      String text = new Learner(run.waits(), person, out).learn(target.endpoint(), about);
      ("\n" + text).lines().forEach(out);
      Profile profile = ProfileReader.read(name, name + ".toml", text);
      out.accept("\nWrote " + profiles.add(name, profile));
      ProfileChecks.warnings(profile, profile.board().pinout()).forEach(out);
      ProfileChecks.forGame(profile, about).forEach(out);
      out.accept(
          "To try it: arcade selftest --profile %s\nTo play:   arcade play %s --profile %s"
              .formatted(name, about.name(), name));
    }
  }
}
