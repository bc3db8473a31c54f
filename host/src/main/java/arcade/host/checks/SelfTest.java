package arcade.host.checks;

import arcade.api.Presses;
import arcade.host.base.text.Problem;
import arcade.host.board.link.Endpoint;
import arcade.host.hardware.diagnostics.BlockingWait;
import arcade.host.hardware.diagnostics.Findings;
import arcade.host.hardware.diagnostics.Report;
import arcade.host.hardware.diagnostics.SelfTestContext;
import arcade.host.hardware.diagnostics.Testable;
import arcade.host.hardware.diagnostics.Tester;
import arcade.host.hardware.drivers.BoardConfig;
import arcade.host.hardware.drivers.Peripherals;
import arcade.host.hardware.drivers.WiringGuard;
import arcade.host.hardware.profile.PartSpec;
import arcade.host.hardware.profile.Profile;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** Walks a tester through every part of a profile, and says what is wired otherwise. */
public final class SelfTest {
  private enum Phase {
    CONNECTING,
    FINDING_DISPLAYS,
    DRIVING,
    READY,
    OVER
  }

  private final BlockingWait waits;
  private final Consumer<String> out;
  private final Tester tester;
  private Phase phase = Phase.CONNECTING;
  private Consumer<Findings> onStart = findings -> {};

  public SelfTest(BlockingWait waits, Consumer<String> out, Tester tester) {
    this.waits = waits;
    this.out = out;
    this.tester = tester;
  }

  /**
   * Has the findings handed over as the first part is tried, for one who follows them as they grow.
   */
  public void onStart(Consumer<Findings> follower) {
    onStart = follower;
  }

  /** Runs the test and prints its table; a fault then ends the run with a problem. */
  public void run(Endpoint endpoint, Profile profile, WiringGuard guard) {
    conclude(
        tryParts(endpoint, profile, guard, profile.parts().stream().map(PartSpec::name).toList()));
  }

  /** Tries the named parts, prints the table, and returns what was found. Others may be unwired. */
  public Findings tryParts(
      Endpoint endpoint, Profile profile, WiringGuard guard, List<String> names) {
    phase = Phase.CONNECTING;
    var peripherals =
        new Peripherals(
            new BoardConfig(waits.scheduler(), endpoint, profile, new WatchedGuard(guard)),
            names,
            new PartsListener(endpoint.transport().port().path()));
    var test = new SelfTestContext(profile, peripherals, tester, waits);
    try {
      peripherals.open();
      out.accept(CheckConnection.waitingFor(endpoint));
      awaitParts();
      out.accept("Testing " + profile.name() + ". " + tester.introduction());
      out.accept("");
      onStart.accept(test.findings());
      tryParts(test, names);
    } finally {
      phase = Phase.OVER;
      peripherals.close();
    }
    return test.findings();
  }

  /**
   * A display that is missing is a sign of other wiring, so the peripherals then drives nothing.
   */
  private void awaitParts() {
    try {
      waits.until(() -> phase == Phase.READY);
    } catch (Problem problem) {
      throw phase == Phase.FINDING_DISPLAYS
          ? new Problem(Problem.Kind.FAULT_FOUND, problem.getMessage() + "\nNothing was driven.")
          : problem;
    }
  }

  private void tryParts(SelfTestContext test, List<String> names) {
    try {
      test.tryParts(
          test.profile().parts(Testable.class).stream()
              .filter(part -> names.contains(part.name()))
              .toList());
    } finally {
      test.findings().report().print(out);
    }
  }

  private void conclude(Findings findings) {
    List<String> lines = findings.fittingLines();
    if (!lines.isEmpty()) {
      out.accept("To leave the wires as they are, these lines in the profile would fit them:");
      out.accept("");
      lines.forEach(out);
    }
    Report report = findings.report();
    report.failOnFaults("selftest");
    out.accept(
        report.count(Report.Verdict.UNTESTED) == 0
            ? "Every part passed."
            : "No faults found. To confirm the other parts, run selftest in a terminal.");
  }

  private final class WatchedGuard implements WiringGuard {
    private final WiringGuard guard;

    WatchedGuard(WiringGuard guard) {
      this.guard = guard;
    }

    @Override
    public void ask(String board, boolean swapped, Runnable drive) {
      guard.ask(
          board,
          swapped,
          () -> {
            phase = Phase.FINDING_DISPLAYS;
            drive.run();
          });
    }

    @Override
    public void driving(String board) {
      phase = Phase.DRIVING;
      guard.driving(board);
      out.accept("Setting the parts up...");
    }
  }

  private final class PartsListener implements Peripherals.Listener {
    private final String port;

    PartsListener(String port) {
      this.port = port;
    }

    @Override
    public void ready(boolean reset) {
      phase = Phase.READY;
    }

    @Override
    public void lost(String reason) {
      if (phase != Phase.OVER) {
        phase = Phase.OVER;
        throw Problem.noBoard(
            "The board on %s stopped answering. If you neither unplugged it nor pressed RESET, look"
                    .formatted(port)
                + " for a short at the part that was being tried.");
      }
    }

    @Override
    public void stalled(Duration time) {}

    @Override
    public void pressed(Presses presses) {}

    @Override
    public void warn(String warning) {
      out.accept(warning);
    }
  }
}
