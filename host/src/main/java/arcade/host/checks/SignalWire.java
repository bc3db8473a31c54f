package arcade.host.checks;

import arcade.api.Control;
import arcade.api.Key;
import arcade.host.base.text.Words;
import arcade.host.hardware.profile.PartSpec;
import arcade.host.hardware.profile.PartSpec.ButtonsSpec;
import arcade.host.hardware.profile.PartSpec.LedsSpec;
import arcade.host.hardware.profile.PartSpec.NesPadSpec;
import arcade.host.hardware.profile.Pin;
import arcade.host.hardware.profile.PinUse;
import arcade.host.hardware.profile.Profile;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * One wire that can be traced: to an LED, a button, a stick's axis or a NES pad's data line.
 *
 * @param use its part, and the key and pin that the profile has for it
 * @param index its place among its part's leads, from 0
 */
record SignalWire(PinUse use, int index) {
  /** Returns a part's leads; displays and buzzers have none. */
  static List<SignalWire> of(PartSpec part) {
    List<PinUse> uses =
        PinUse.of(part).stream()
            .filter(
                use ->
                    part instanceof LedsSpec
                        || use.role() == PinUse.Role.INPUT
                        || use.role() == PinUse.Role.ANALOG)
            .toList();
    return IntStream.range(0, uses.size()).mapToObj(i -> new SignalWire(uses.get(i), i)).toList();
  }

  static List<SignalWire> of(Profile profile) {
    return profile.parts().stream().flatMap(part -> of(part).stream()).toList();
  }

  static List<Pin> pins(List<SignalWire> leads) {
    return leads.stream().map(SignalWire::pin).toList();
  }

  PartSpec part() {
    return use.part();
  }

  Pin pin() {
    return use.pin();
  }

  boolean isButton() {
    return use.role() == PinUse.Role.INPUT && !(part() instanceof NesPadSpec);
  }

  boolean isAxis() {
    return use.role() == PinUse.Role.ANALOG;
  }

  /** Returns what a finger presses, if this is a button. */
  Control control() {
    if (part() instanceof ButtonsSpec) {
      return new Control(part().name(), index);
    }
    Key key = isClick() ? Key.A : Key.valueOf(use.key().toUpperCase(Locale.ROOT));
    return new Control(part().name(), key.ordinal());
  }

  /** Returns its name without its pin, such as "keys1 button 2". */
  String name() {
    return part().name() + " " + label();
  }

  private String label() {
    if (part() instanceof LedsSpec) {
      return "LED " + (index + 1);
    } else if (part() instanceof ButtonsSpec) {
      return "button " + (index + 1);
    } else if (isButton() && !isClick()) {
      return "button " + Words.capitalised(use.key().toUpperCase(Locale.ROOT));
    }
    return use.key() + (isAxis() ? " axis" : "");
  }

  private boolean isClick() {
    return use.key().equals("click");
  }

  @Override
  public String toString() {
    return name() + " (pin " + pin() + ")";
  }
}
