package arcade.host.kinds.ladder;

import arcade.api.Control;
import arcade.api.Key;
import arcade.api.Moment;
import arcade.host.hardware.drivers.Driver;
import arcade.host.hardware.drivers.DriverContext;
import arcade.host.hardware.drivers.InputState;
import java.util.HashMap;
import java.util.Optional;

/**
 * Reads a ladder's buttons. On its way to a button's reading, and while the contact bounces, the
 * pin passes those of the others; so a reading counts only when the next one agrees with it.
 */
final class LadderReader implements Driver {
  private static final int NOISE = LadderPadSpec.LEAST_GAP / 2;

  private final LadderPadSpec spec;
  private final InputState controls;
  private int last;
  private Moment lastAt = new Moment(0, 0);

  LadderReader(LadderPadSpec spec, InputState controls) {
    this.spec = spec;
    this.controls = controls;
  }

  @Override
  public void attach(DriverContext context) {
    last = spec.rest();
    context.readAnalog(spec.pin(), this::read);
  }

  private void read(int value, Moment at) {
    Optional<Key> pressed = spec.keyAt(value);
    if (Math.abs(value - last) <= NOISE && pressed.equals(spec.keyAt(last))) {
      var states = new HashMap<Control, Boolean>();
      spec.keys()
          .forEach(key -> states.put(InputState.key(spec, key), pressed.equals(Optional.of(key))));
      controls.update(states, lastAt);
    }
    last = value;
    lastAt = at;
  }
}
