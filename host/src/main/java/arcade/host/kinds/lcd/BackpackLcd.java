package arcade.host.kinds.lcd;

import arcade.host.base.time.Scheduler;
import arcade.host.board.firmata.Protocol;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** An HD44780 behind a PCF8574 on the I2C bus. */
final class BackpackLcd extends Hd44780 {

  /**
   * Stock firmware does not watch its buttons during a write, and no LED can overtake one. Any
   * shorter, and a whole screen would cost over 350 bytes.
   */
  private static final int LONGEST_WRITE = 11;

  private final I2cLcdSpec spec;

  BackpackLcd(I2cLcdSpec spec, Scheduler scheduler) {
    super(scheduler, spec.columns(), spec.rows());
    this.spec = spec;
  }

  @Override
  void setUpPins() {}

  @Override
  List<Runnable> send(List<Integer> nibbles) {
    var out = new ByteArrayOutputStream();
    Backpack order = spec.backpack();
    int lastRs = -1;
    for (int nibble : nibbles) {
      int rs = (nibble & RS) == 0 ? 0 : order.rs;
      int lines = ((nibble & 0x0F) << order.dataShift) | order.backlightOn | rs;
      if (rs != lastRs) {
        out.write(lines); // RS must settle before E rises.
        lastRs = rs;
      }
      out.write(lines | order.e);
      out.write(lines);
    }
    byte[] all = out.toByteArray();
    var steps = new ArrayList<Runnable>();
    for (int from = 0; from < all.length; from += LONGEST_WRITE) {
      byte[] some = Arrays.copyOfRange(all, from, Math.min(from + LONGEST_WRITE, all.length));
      steps.addAll(context().commands().i2c(context().address(spec), Protocol.NONE, some));
    }
    return steps;
  }
}
