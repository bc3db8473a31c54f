package arcade.host.kinds.oled;

import arcade.host.base.graphics.Bitmap;
import arcade.host.hardware.loopback.I2cChip;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the SSD1306 and the SH1106 share: the I2C framing, the RAM, and glass of 64 or 32 rows. */
public abstract class OledChip implements I2cChip {
  static final int PAGES = 8;

  private static final int WIDTH = 128;

  private static final int CONTINUATION = 0x80;
  private static final int DATA = 0x40;

  private final byte[][] ram;
  private final int height;
  private final List<Integer> command = new ArrayList<>();
  private int lastRow = 63;
  private boolean alternativeComPins = true;
  private boolean on;
  private boolean segmentsRemapped;
  private boolean scanReversed;
  private boolean inverted;
  private @Nullable Bitmap glass;

  int page;
  int column;

  /** RAM is random at power-up. */
  OledChip(int columns, int height) {
    this.height = height;
    ram = new byte[PAGES][columns];
    var noise = new Random(columns);
    Stream.of(ram).forEach(noise::nextBytes);
  }

  /** Returns how many bytes follow a command's first. */
  abstract int arguments(int opcode);

  /** Obeys a command that only this chip has, if it is one. */
  abstract void obeyOwn(List<Integer> bytes);

  /** Moves the pointer on after a data byte. */
  abstract void advance();

  /** Returns whether the glass has its high voltage. */
  abstract boolean isPowered();

  @Override
  public final void write(byte[] transaction) {
    glass = null;
    for (int i = 0; i < transaction.length; ) {
      int control = transaction[i++];
      int end = (control & CONTINUATION) == 0 ? transaction.length : i + 1;
      for (; i < Math.min(end, transaction.length); i++) {
        if ((control & DATA) == 0) {
          commandByte(transaction[i] & 0xFF);
        } else {
          ram[page][column % ram[page].length] = transaction[i];
          advance();
        }
      }
    }
  }

  /** Returns what the glass shows. Modules mount it so that both remaps stand it upright. */
  public final Bitmap glass() {
    if (glass == null) {
      glass = Bitmap.of(WIDTH, height, this::lit);
    }
    return glass;
  }

  /** Returns whether one pixel of the glass is lit. */
  public final boolean lit(int x, int y) {
    int margin = (ram[0].length - WIDTH) / 2;
    int segment = margin + (segmentsRemapped ? x : WIDTH - 1 - x);
    // Glass of 64 rows takes them from the two halves of the COM pins in turn.
    int line = height - 1 - y;
    int pin = height == 64 ? line / 2 + line % 2 * 32 : line;
    int com = alternativeComPins ? pin % 32 * 2 + pin / 32 : pin;
    int row = scanReversed ? lastRow - com : com;
    return com <= lastRow
        && on
        && isPowered()
        && inverted != (((ram[row / 8][segment] >> (row % 8)) & 1) == 1);
  }

  private void commandByte(int value) {
    command.add(value);
    int opcode = command.get(0);
    if (command.size() <= arguments(opcode)) {
      return;
    }
    switch (opcode & ~1) {
      case 0xA0 -> segmentsRemapped = opcode == 0xA1;
      case 0xA6 -> inverted = opcode == 0xA7;
      case 0xA8 -> lastRow = opcode == 0xA8 ? command.get(1) & 0x3F : lastRow;
      case 0xDA ->
          alternativeComPins = opcode == 0xDA ? (command.get(1) & 0x10) != 0 : alternativeComPins;
      case 0xAE -> on = opcode == 0xAF;
      case 0xC0, 0xC8 -> scanReversed = opcode >= 0xC8;
      default -> obeyOwn(command);
    }
    command.clear();
  }

  /** Obeys page addressing's commands, which set the page and each half of the column. */
  final void pointByPage(int opcode) {
    switch (opcode & 0xF0) {
      case 0x00 -> column = (column & 0xF0) | opcode;
      case 0x10 -> column = (column & 0x0F) | ((opcode & 0x0F) << 4);
      case 0xB0 -> page = opcode % PAGES;
      default -> {}
    }
  }
}
