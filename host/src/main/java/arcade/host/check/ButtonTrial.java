package arcade.host.check;

import arcade.host.parts.Hookup;
import arcade.host.profile.PartSpec;
import arcade.host.profile.Pin;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Asks for each push button, and sees which pin goes low: its own, another's or a spare one. */
final class ButtonTrial {
  private final Workshop shop;
  private final Survey survey;

  ButtonTrial(Workshop shop) {
    this.shop = shop;
    survey = shop.survey();
  }

  void run() {
    List<Lead> buttons = Lead.of(shop.profile()).stream().filter(Lead::isButton).toList();
    if (buttons.isEmpty()) {
      return;
    }
    var pins = new ArrayList<>(Lead.pins(buttons));
    pins.addAll(shop.sparePins());
    Hookup hookup = shop.hookup();
    var watch = new ButtonWatch(shop.waiter(), hookup.connection(), hookup.pinout(), pins);
    for (PartSpec part : shop.profile().parts()) {
      List<Lead> own = buttons.stream().filter(button -> button.part().equals(part)).toList();
      own.forEach(button -> ask(button, watch));
      if (!own.isEmpty()) {
        survey.tried(part, Report.counted(own.size(), "button"));
      }
    }
  }

  private void ask(Lead button, ButtonWatch watch) {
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
              ? ButtonWatch.stuck(button)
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
