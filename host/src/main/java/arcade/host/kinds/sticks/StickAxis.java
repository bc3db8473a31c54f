package arcade.host.kinds.sticks;

import arcade.api.Control;
import arcade.api.Moment;
import arcade.host.hardware.drivers.Driver;
import arcade.host.hardware.drivers.DriverContext;
import arcade.host.hardware.drivers.InputState;
import arcade.host.hardware.profile.Pin;
import java.util.Map;
import java.util.OptionalInt;

/** One axis of a joystick, read as two opposite keys. */
final class StickAxis implements Driver {
  /** Where an axis should rest. */
  static final int CENTRE = 512;

  /** Sticks have been seen to rest 93 off centre. One much further off is being held. */
  static final int FURTHEST_REST = 200;

  static final int TOP = 1023;

  // Shares of the travel from rest to the end stop. The gap between them is the hysteresis.
  private static final double PRESS = 0.5;
  private static final double RELEASE = 0.3;

  private final Pin pin;
  private final Control low;
  private final Control high;
  private final InputState controls;
  private OptionalInt rest = OptionalInt.empty();

  StickAxis(StickSpec stick, Axis axis, InputState controls) {
    pin = axis.pin();
    low = InputState.key(stick, axis.inverted() ? axis.high() : axis.low());
    high = InputState.key(stick, axis.inverted() ? axis.low() : axis.high());
    this.controls = controls;
  }

  @Override
  public void attach(DriverContext context) {
    context.connection().readAnalog(context.pinout().pin(context.number(pin)).index(), this::read);
  }

  private void read(int value, Moment at) {
    if (rest.isEmpty()) {
      rest = OptionalInt.of(Math.abs(value - CENTRE) <= FURTHEST_REST ? value : CENTRE);
    }
    double tilt = tilt(value, rest.getAsInt());
    controls.update(Map.of(low, -tilt > threshold(low), high, tilt > threshold(high)), at);
  }

  /** Returns how far a reading is from rest towards an end stop, from -1 to 1. */
  static double tilt(int value, int rest) {
    return (double) (value - rest) / (value < rest ? rest : TOP - rest);
  }

  private double threshold(Control direction) {
    return controls.isHeld(direction) ? RELEASE : PRESS;
  }
}
