package arcade.host.hardware.loopback;

import arcade.api.Control;
import arcade.api.Key;
import arcade.host.base.graphics.PartState;
import arcade.host.hardware.chips.ShiftRegister4021;
import arcade.host.hardware.profile.PartSpec;
import arcade.host.hardware.profile.PartSpec.ButtonPadSpec;
import arcade.host.hardware.profile.PartSpec.ButtonsSpec;
import arcade.host.hardware.profile.PartSpec.NesPadSpec;
import arcade.host.hardware.profile.PartSpec.StickSpec;
import arcade.host.hardware.profile.Pin;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/** The buttons, sticks and pads of a circuit: what each does to the pins when it is pressed. */
final class Contacts {
  /** No stick rests at exactly half way. */
  private static final int REST = 519;

  private static final int TOP = 1023;

  private final PinHeader header;
  private final Map<Control, Runnable> effects = new LinkedHashMap<>();
  private final Set<Control> held = new HashSet<>();
  private final List<Runnable> pads = new ArrayList<>();

  Contacts(PinHeader header) {
    this.header = header;
  }

  List<Control> controls() {
    return List.copyOf(effects.keySet());
  }

  void hold(Control control, boolean down) {
    Runnable effect = effects.get(control);
    if (effect != null && (down ? held.add(control) : held.remove(control))) {
      effect.run();
    }
  }

  /** Lets the pads see their latch and clock. */
  void clockPads() {
    pads.forEach(Runnable::run);
  }

  /** Wires a part, if it has anything to press, and returns its look. */
  Optional<Supplier<PartState>> wire(PartSpec part) {
    if (part instanceof ButtonsSpec buttons) {
      var row = new ArrayList<Control>();
      for (Pin pin : buttons.pins()) {
        row.add(button(new Control(part.name(), row.size()), pin));
      }
      return Optional.of(
          () -> new PartState.PushButtons(part.name(), row.stream().map(held::contains).toList()));
    } else if (part instanceof StickSpec stick) {
      axis(stick.y(), stick.invertY(), key(part, Key.UP), key(part, Key.DOWN));
      axis(stick.x(), stick.invertX(), key(part, Key.LEFT), key(part, Key.RIGHT));
      buttons(part, stick.buttons());
    } else if (part instanceof ButtonPadSpec pad) {
      buttons(part, pad.buttons());
    } else if (part instanceof NesPadSpec pad) {
      nesPad(pad);
    } else {
      return Optional.empty();
    }
    Set<Key> keys = keys(part, effects.keySet());
    return Optional.of(
        () ->
            new PartState.Controller(
                part.name(), part instanceof StickSpec, keys, keys(part, held)));
  }

  private void buttons(PartSpec part, Map<Key, Pin> pins) {
    new TreeMap<>(pins).forEach((key, pin) -> button(key(part, key), pin));
  }

  private Control button(Control control, Pin pin) {
    effects.put(control, () -> header.ground(number(pin), held.contains(control)));
    return control;
  }

  private void axis(Pin pin, boolean inverted, Control low, Control high) {
    Runnable move =
        () -> {
          boolean centred = held.contains(low) == held.contains(high);
          header.voltage(number(pin), centred ? REST : held.contains(high) != inverted ? TOP : 0);
        };
    effects.put(low, move);
    effects.put(high, move);
    move.run();
  }

  /** {@link Key} is declared in the order of the pad's shift register. */
  private void nesPad(NesPadSpec pad) {
    var chip = new ShiftRegister4021();
    int latch = number(pad.latch());
    int clock = number(pad.clock());
    int data = number(pad.data());
    Runnable clocked =
        () -> {
          chip.lines(header.drives(latch, true), header.drives(clock, true));
          header.ground(data, !chip.output());
        };
    pads.add(clocked);
    for (Key key : Key.values()) {
      Control control = key(pad, key);
      effects.put(
          control,
          () -> {
            chip.input(key.ordinal(), !held.contains(control));
            clocked.run();
          });
    }
  }

  private int number(Pin pin) {
    return header.pinout().number(pin);
  }

  private static Control key(PartSpec part, Key key) {
    return new Control(part.name(), key.ordinal());
  }

  private static Set<Key> keys(PartSpec part, Set<Control> among) {
    var keys = EnumSet.allOf(Key.class);
    keys.removeIf(key -> !among.contains(key(part, key)));
    return keys;
  }
}
