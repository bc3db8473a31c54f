package arcade.host.cli;

import arcade.host.checks.Doctor;
import arcade.host.hardware.profile.Profile;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code arcade doctor}. */
@Command(name = "doctor", description = "Find what is wrong, and say what to do. ")
final class DoctorCommand implements Runnable {
  @Spec private CommandSpec spec;
  @Mixin private BoardOptions board = new BoardOptions();
  @Mixin private ProfileOption wiring = new ProfileOption();

  @Override
  public void run() {
    FlashCommand.offerAround(spec, this::examine);
  }

  private void examine() {
    Optional<Profile> profile = wiring.choose(board);
    try (var run = CommandRun.ofCheck(spec, false)) {

      BoardOptions.Target target = board.target(run, profile.orElseGet(board::defaultWiring));
      new Doctor(run.waits(), run.printer()::out, GameJars.withOwnWiring(), run.tester(target))
          .examine(
              target.endpoint(), id -> profile.or(() -> ProfileOption.lastOn(id, run.printer())));
    }
  }
}
