package arcade.host.cli;

import arcade.host.check.Bystander;
import arcade.host.check.Person;
import arcade.host.check.Robot;
import arcade.host.check.SelfTest;
import arcade.host.check.Tester;
import arcade.host.check.Visit;
import arcade.host.link.Route;
import arcade.host.parts.Gate;
import arcade.host.profile.Home;
import arcade.host.profile.Profile;
import arcade.host.profile.Profiles;
import arcade.host.terminal.Lines;
import arcade.host.text.Problem;
import java.util.Optional;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code arcade selftest}. */
@Command(name = "selftest", description = "Try every LED, button, buzzer and display in turn.")
final class SelfTestCommand implements Runnable {
  @Spec private CommandSpec spec;
  @Mixin private BoardOptions board = new BoardOptions();
  @Mixin private ProfileOption wiring = new ProfileOption();

  @Option(names = "--yes", description = "Do not ask before driving a board with other wiring.")
  private boolean yes;

  @Override
  public void run() {
    Optional<Profile> chosen = wiring.choose(board);
    try (var run = Run.ofCheck(spec, !board.isLoopback())) {
      BoardOptions.Target target = board.target(run, chosen.orElseGet(board::defaultWiring));
      Profile profile = chosen.orElseGet(() -> lastProfile(run, target.route()));
      Gate gate =
          target.loopback().isPresent()
              ? Gate.OPEN
              : new WiringGate(profile, run.console(), new Lines(run.printer()), yes);
      new SelfTest(run.waiter(), run.printer()::out, tester(run, target))
          .run(target.route(), profile, gate);
    }
  }

  private static Tester tester(Run run, BoardOptions.Target target) {
    Consumer<String> out = run.printer()::out;
    if (target.loopback().isPresent()) {
      return new Robot(run.waiter(), out, target.loopback().get());
    } else if (run.console().isPresent()) {
      return new Person(run.waiter(), out, run.console().get()::ask);
    }
    return new Bystander(run.waiter(), out);
  }

  private static Profile lastProfile(Run run, Route route) {
    String identity = Visit.identify(run.waiter(), route, run.printer()::out);
    return ProfileOption.lastOn(identity, run.printer()).orElseThrow(SelfTestCommand::noProfile);
  }

  private static Problem noProfile() {
    return Problem.badInput(
        "selftest drives the board's pins, so it must know how they are wired. Add --profile with"
            + " one of: "
            + String.join(", ", new Profiles(Home.ofUser()).names())
            + ".");
  }
}
