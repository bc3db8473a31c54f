package arcade.host.kinds.lcd;

import arcade.host.base.time.Scheduler;
import arcade.host.board.firmata.Protocol;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** An HD44780 behind a PCF8574 on the I2C bus. */
final class BackpackLcd extends Hd44780 {
  private static final int P0_RS = 0x01;
  private static final int P2_E = 0x04;
  private static final int P3_BACKLIGHT = 0x08;

  /**
   * Stock firmware does not monitor its buttons during a write, and no LED can overtake one. Any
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
    int lastRs = -1;
    for (int nibble : nibbles) {
      int rs = (nibble & RS) == 0 ? 0 : P0_RS;
      int lines = (nibble << 4 & 0xF0) | P3_BACKLIGHT | rs;
      if (rs != lastRs) {
        out.write(lines); // RS must settle before E rises.
        lastRs = rs;
      }
      out.write(lines | P2_E);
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
