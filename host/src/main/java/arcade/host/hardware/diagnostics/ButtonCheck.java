package arcade.host.hardware.diagnostics;

import arcade.host.hardware.profile.PartSpec;
import arcade.host.hardware.profile.Pin;
import arcade.host.hardware.profile.PinUse;
import java.util.List;
import java.util.Optional;

/** Asks for each push button, and sees which pin goes low: its own, another's or a spare one. */
final class ButtonCheck {
  private final SelfTestContext test;
  private final Findings findings;

  ButtonCheck(SelfTestContext test) {
    this.test = test;
    findings = test.findings();
  }

  void run(List<Testable> parts) {
    var withButtons = parts.stream().filter(part -> !part.buttons().isEmpty()).toList();
    if (withButtons.isEmpty()) {
      return;
    }
    ButtonMonitor monitor = test.monitorButtons();
    for (PartSpec part : withButtons) {
      part.buttons().forEach(button -> ask(button, monitor));
      findings.tried(part, Report.counted(part.buttons().size(), "button"));
    }
  }

  private void ask(PinUse button, ButtonMonitor monitor) {
    monitor.forget();
    test.work(
        "Press and release " + button + ".",
        button.control(),
        () -> monitor.firstPress().isPresent());
    Optional<Pin> pressed = monitor.firstPress();
    if (pressed.isEmpty()) {
      findings.fault(
          button.part(),
          monitor.isLow(button.pin())
              ? ButtonMonitor.stuck(button)
              : button
                  + " is dead: no pin noticed it. Check that it sits firmly, and its wires to the"
                  + " pin and to GND.");
      return;
    }
    findings.found(button, pressed.get());
    if (!test.awaitRelease(() -> !monitor.isLow(pressed.get()))) {
      findings.fault(button.part(), button + " stays down. Free it, or use another button.");
    }
  }
}
