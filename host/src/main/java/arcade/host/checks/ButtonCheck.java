package arcade.host.checks;

import arcade.host.hardware.drivers.DriverContext;
import arcade.host.hardware.profile.PartSpec;
import arcade.host.hardware.profile.Pin;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Asks for each push button, and sees which pin goes low: its own, another's or a spare one. */
final class ButtonCheck {
  private final SelfTestContext shop;
  private final Findings survey;

  ButtonCheck(SelfTestContext shop) {
    this.shop = shop;
    survey = shop.survey();
  }

  void run() {
    List<SignalWire> buttons =
        SignalWire.of(shop.profile()).stream().filter(SignalWire::isButton).toList();
    if (buttons.isEmpty()) {
      return;
    }
    var pins = new ArrayList<>(SignalWire.pins(buttons));
    pins.addAll(shop.sparePins());
    DriverContext hookup = shop.hookup();
    var watch = new ButtonMonitor(shop.waiter(), hookup.connection(), hookup.pinout(), pins);
    for (PartSpec part : shop.profile().parts()) {
      List<SignalWire> own = buttons.stream().filter(button -> button.part().equals(part)).toList();
      own.forEach(button -> ask(button, watch));
      if (!own.isEmpty()) {
        survey.tried(part, Report.counted(own.size(), "button"));
      }
    }
  }

  private void ask(SignalWire button, ButtonMonitor watch) {
    watch.forget();
    shop.work(
        "Press and release " + button + ".",
        button.control(),
        () -> watch.firstPress().isPresent());
    Optional<Pin> pressed = watch.firstPress();
    if (pressed.isEmpty()) {
      survey.fault(
          button.part(),
          watch.isLow(button.pin())
              ? ButtonMonitor.stuck(button)
              : button
                  + " is dead: no pin noticed it. Check that it sits firmly, and its wires to the"
                  + " pin and to GND.");
      return;
    }
    survey.found(button, pressed.get());
    if (!shop.awaitRelease(() -> !watch.isLow(pressed.get()))) {
      survey.fault(button.part(), button + " stays down. Free it, or use another button.");
    }
  }
}
