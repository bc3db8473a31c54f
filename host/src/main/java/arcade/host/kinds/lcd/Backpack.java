package arcade.host.kinds.lcd;

import arcade.host.hardware.profile.TomlFields;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** Which of a PCF8574's eight lines goes to which pin of the LCD. Each value is a mask. */
public enum Backpack {
  COMMON(0x01, 0x02, 0x04, 0x08, 4),
  /** Its backlight is on when P7 is low. */
  MJKDZ(0x40, 0x20, 0x10, 0x00, 0);

  /** Every line high, as at power-up. The LCD is then being read, so it drives the data lines. */
  static final int IDLE = 0xFF;

  final int rs;
  final int rw;
  final int e;
  final int backlightOn;
  final int dataShift;

  Backpack(int rs, int rw, int e, int backlightOn, int dataShift) {
    this.rs = rs;
    this.rw = rw;
    this.e = e;
    this.backlightOn = backlightOn;
    this.dataShift = dataShift;
  }

  int data() {
    return 0x0F << dataShift;
  }

  /** Returns the order that a chip's lines give away, unless they fit both or neither. */
  static Optional<Backpack> wiredAs(IntUnaryOperator exchange) {
    var orders = Stream.of(values()).filter(order -> order.explains(exchange)).toList();
    return orders.size() == 1 ? Optional.of(orders.get(0)) : Optional.empty();
  }

  /**
   * Returns whether it may be wired so. Nothing pulls a control line low, and the LCD lets go of
   * the data lines when E is low.
   *
   * @param exchange sets the lines, and returns how they then read
   */
  private boolean explains(IntUnaryOperator exchange) {
    int controls = rs | rw | e;
    return (exchange.applyAsInt(IDLE) & controls) == controls
        && (exchange.applyAsInt(IDLE & ~e) & data()) == data();
  }

  /** Returns the profile's line for it. */
  String line() {
    return "backpack = \"" + TomlFields.plain(this) + "\"";
  }

  Backpack other() {
    return this == COMMON ? MJKDZ : COMMON;
  }
}
