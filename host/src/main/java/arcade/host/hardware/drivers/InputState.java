package arcade.host.hardware.drivers;

import arcade.api.Buttons;
import arcade.api.Control;
import arcade.api.Key;
import arcade.api.Moment;
import arcade.api.Pad;
import arcade.api.Presses;
import arcade.host.hardware.profile.PartSpec;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** What is held down, whatever kind of part it is on. Turns changes into {@link Presses}. */
public final class InputState {
  private final Set<Control> held = new HashSet<>();
  private final Consumer<Presses> listener;

  InputState(Consumer<Presses> listener) {
    this.listener = listener;
  }

  public static Control key(PartSpec pad, Key key) {
    return new Control(pad.name(), key.ordinal());
  }

  /** Takes the states that some controls had in one instant. */
  public void update(Map<Control, Boolean> states, Moment at) {
    var pressed = new HashSet<Control>();
    states.forEach(
        (control, down) -> {
          if (!down) {
            held.remove(control);
          } else if (held.add(control)) {
            pressed.add(control);
          }
        });
    if (!pressed.isEmpty()) {
      listener.accept(new Presses(at, pressed));
    }
  }

  public boolean isHeld(Control control) {
    return held.contains(control);
  }

  void releaseAll() {
    held.clear();
  }

  public Buttons buttons(PartSpec spec) {
    return index -> isHeld(new Control(spec.name(), index));
  }

  public Pad pad(PartSpec spec) {
    Set<Key> keys = spec.keys();
    return new Pad() {
      @Override
      public boolean has(Key key) {
        return keys.contains(key);
      }

      @Override
      public boolean held(Key key) {
        return isHeld(key(spec, key));
      }
    };
  }
}
