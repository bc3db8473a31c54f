package arcade.host.hardware.diagnostics;

import static arcade.host.hardware.diagnostics.Report.Verdict.FAULT;
import static arcade.host.hardware.diagnostics.Report.Verdict.NOTE;
import static arcade.host.hardware.diagnostics.Report.Verdict.OK;
import static arcade.host.hardware.diagnostics.Report.Verdict.UNTESTED;
import static java.util.Objects.requireNonNull;

import arcade.host.board.link.Connection;
import arcade.host.hardware.drivers.DriverContext;
import arcade.host.hardware.profile.PartSpec;
import arcade.host.hardware.profile.Pin;
import arcade.host.hardware.profile.PinUse;
import arcade.host.hardware.profile.Pinout;
import arcade.host.hardware.profile.Profile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What {@code doctor} has seen of a profile's inputs at rest, and where each part reports. */
public final class DoctorContext {
  private final Report report;
  private final ButtonMonitor buttons;
  private final Map<Pin, AnalogMonitor> analog;
  private final List<String> sound = new ArrayList<>();

  /** Returns once it has watched the inputs for a while. */
  public DoctorContext(BlockingWait waits, Connection connection, Profile profile, Report report) {
    this.report = report;
    Pinout pinout = DriverContext.pinoutOf(connection.board());
    buttons = new ButtonMonitor(waits, connection, pinout, profile.pins(PinUse.Role.BUTTON));
    analog = AnalogMonitor.atRest(waits, connection, profile.pins(PinUse.Role.ANALOG));
  }

  /** Adds a part's rows to the report. */
  public void examine(Testable part) {
    long faultsBefore = report.count(FAULT);
    sound.clear();
    part.examine(this);
    var open = new ArrayList<String>();
    for (PinUse button : part.buttons()) {
      if (buttons.hasChanged(button.pin())) {
        report.add(
            NOTE,
            part.name(),
            button + " changed just now. If nobody touched it, a wire is loose.");
      } else if (buttons.isLow(button.pin())) {
        fault(part, ButtonMonitor.stuck(button));
      } else {
        open.add(button.pin().toString());
      }
    }
    if (!open.isEmpty()) {
      sound("nothing stuck on pin" + (open.size() > 1 ? "s " : " ") + String.join(", ", open));
    }
    if (report.count(FAULT) == faultsBefore && !sound.isEmpty()) {
      report.add(OK, part.name(), String.join(", ", sound));
    }
  }

  public AnalogMonitor analog(Pin pin) {
    return requireNonNull(analog.get(pin));
  }

  /** Notes something that is as it should be. */
  public void sound(String what) {
    sound.add(what);
  }

  public void fault(PartSpec part, String causeAndRemedy) {
    report.add(FAULT, part.name(), causeAndRemedy);
  }

  public void leaveForSelfTest(PartSpec part) {
    report.add(UNTESTED, part.name(), "left for selftest, since it would have to be driven");
  }
}
