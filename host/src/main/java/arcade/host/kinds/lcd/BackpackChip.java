package arcade.host.kinds.lcd;

import arcade.host.hardware.loopback.I2cChip;

/** A PCF8574 with an HD44780 on its lines, which are only pulled weakly when high. */
public final class BackpackChip implements I2cChip {
  /** The first half of the space that fills the LCD at power-up. */
  private static final int NIBBLE_READ = 0x2;

  private final Backpack order;
  private final Hd44780Chip lcd;
  private int port = Backpack.IDLE;

  public BackpackChip(Backpack order, Hd44780Chip lcd) {
    this.order = order;
    this.lcd = lcd;
  }

  @Override
  public void write(byte[] transaction) {
    for (byte lines : transaction) {
      port = lines & 0xFF;
      if (!isHigh(order.rw)) {
        lcd.lines(isHigh(order.rs), isHigh(order.e), (port & order.data()) >> order.dataShift);
      }
    }
  }

  /** The base of the backlight's transistor holds its line low. */
  @Override
  public int read() {
    int heldLow = isHigh(order.rw | order.e) ? order.data() & ~(NIBBLE_READ << order.dataShift) : 0;
    return port & ~heldLow & ~order.backlightOn;
  }

  private boolean isHigh(int lines) {
    return (port & lines) == lines;
  }
}
