package arcade.host.hardware.drivers;

import arcade.api.Control;
import arcade.api.Moment;
import arcade.host.hardware.profile.Pin;
import java.util.Map;
import java.util.OptionalInt;

/** One axis of a joystick, read as two opposite keys. */
public final class StickAxis implements Driver {
  /** Where an axis should rest. */
  public static final int CENTRE = 512;

  /** Sticks have been seen to rest 93 off centre. One much further off is being held. */
  public static final int FURTHEST_REST = 200;

  private static final int TOP = 1023;

  // Shares of the travel from rest to the end stop. The gap between them is the hysteresis.
  private static final double PRESS = 0.5;
  private static final double RELEASE = 0.3;

  private final Pin pin;
  private final Control low;
  private final Control high;
  private final InputState controls;
  private OptionalInt rest = OptionalInt.empty();

  StickAxis(Pin pin, boolean inverted, Control low, Control high, InputState controls) {
    this.pin = pin;
    this.low = inverted ? high : low;
    this.high = inverted ? low : high;
    this.controls = controls;
  }

  @Override
  public void attach(DriverContext hookup) {
    hookup.connection().readAnalog(hookup.pinout().pin(hookup.number(pin)).index(), this::read);
  }

  @Override
  public void detach() {}

  private void read(int value, Moment at) {
    if (rest.isEmpty()) {
      rest = OptionalInt.of(Math.abs(value - CENTRE) <= FURTHEST_REST ? value : CENTRE);
    }
    int centre = rest.getAsInt();
    double tilt = (double) (value - centre) / (value < centre ? centre : TOP - centre);
    controls.update(Map.of(low, -tilt > threshold(low), high, tilt > threshold(high)), at);
  }

  private double threshold(Control direction) {
    return controls.isHeld(direction) ? RELEASE : PRESS;
  }
}
