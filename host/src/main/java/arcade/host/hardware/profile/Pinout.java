package arcade.host.hardware.profile;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/**
 * What each pin of a board can do, by Firmata pin number.
 *
 * @param name what to call the board in a message, such as "Uno"
 * @param count how many pins Firmata numbers
 * @param serial the pins that carry the link to the computer
 * @param digital the pins that can be inputs or outputs
 * @param pwm those with PWM
 * @param i2c SDA, then SCL
 * @param analog the numbers of A0, A1 and so on
 */
public record Pinout(
    String name,
    int count,
    Set<Integer> serial,
    Set<Integer> digital,
    Set<Integer> pwm,
    List<Integer> i2c,
    List<Integer> analog) {

  /** Returns the pin's Firmata number, or nothing if this board lacks it. */
  public OptionalInt find(Pin pin) {
    if (pin.index() >= (pin.analog() ? analog.size() : count)) {
      return OptionalInt.empty();
    }
    return OptionalInt.of(pin.analog() ? analog.get(pin.index()) : pin.index());
  }

  /** Returns the Firmata number of a pin that this board is known to have. */
  public int number(Pin pin) {
    return find(pin).orElseThrow();
  }

  /** Returns the pin that has this Firmata number. */
  public Pin pin(int number) {
    return analog.contains(number) ? Pin.analog(analog.indexOf(number)) : Pin.digital(number);
  }
}
