package arcade.host.kinds.lcd;

import arcade.api.Lcd;
import arcade.host.base.graphics.Bitmap;
import arcade.host.base.graphics.Font;
import arcade.host.base.graphics.PartState;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** An HD44780 with only D4 to D7 wired, and its glass. */
public final class Hd44780Chip {
  private static final int LINE = 40;
  private static final int SECOND_LINE = 0x40;

  private final int columns;
  private final int rows;
  private final byte[] ddram = new byte[128];
  private final byte[] cgram = new byte[64];
  private List<Bitmap> shapes = List.of();
  private boolean enable;
  private boolean eightBits = true;
  private boolean twoLines;
  private boolean on;
  private boolean inCgram;
  private int highNibble = -1;
  private int address;
  private int step = 1;

  public Hd44780Chip(int columns, int rows) {
    this.columns = columns;
    this.rows = rows;
    Arrays.fill(ddram, (byte) ' ');
  }

  /** Takes the levels of its lines. It reads them as E falls. */
  public void lines(boolean rs, boolean e, int nibble) {
    boolean falls = enable && !e;
    enable = e;
    if (!falls) {
      return;
    }
    if (eightBits) {
      take(rs, nibble << 4);
    } else if (highNibble < 0) {
      highNibble = nibble;
    } else {
      int value = (highNibble << 4) | nibble;
      highNibble = -1;
      take(rs, value);
    }
  }

  /** Returns what the glass shows, as the part of this name. */
  public PartState.TextDisplay look(String name) {
    return new PartState.TextDisplay(
        name, IntStream.range(0, rows).mapToObj(this::row).toList(), shapes);
  }

  private String row(int row) {
    var text = new StringBuilder();
    int start = row % 2 * SECOND_LINE + row / 2 * columns;
    for (int column = 0; column < columns; column++) {
      boolean shown = on && (twoLines || row % 2 == 0);
      text.append(shown ? (char) (ddram[start + column] & 0xFF) : ' ');
    }
    return text.toString();
  }

  /** An instruction is known by its highest set bit. */
  private void take(boolean character, int value) {
    if (character) {
      store(value);
      return;
    }
    switch (Integer.highestOneBit(value)) {
      case 0x80 -> point(value & 0x7F);
      case 0x40 -> {
        address = value & 0x3F;
        inCgram = true;
      }
      case 0x20 -> {
        // Waking passes through one-line mode, too briefly for liquid crystal to show.
        boolean waking = eightBits || (value & 0x10) != 0;
        eightBits = (value & 0x10) != 0;
        twoLines = waking ? twoLines : (value & 0x08) != 0;
      }
      case 0x08 -> on = (value & 0x04) != 0;
      case 0x04 -> step = (value & 0x02) != 0 ? 1 : -1;
      case 0x02 -> point(0);
      case 0x01 -> {
        Arrays.fill(ddram, (byte) ' ');
        point(0);
        step = 1;
      }
      default -> {}
    }
  }

  private void point(int newAddress) {
    address = newAddress;
    inCgram = false;
  }

  private void store(int character) {
    if (inCgram) {
      cgram[address] = (byte) character;
      address = (address + step) & 0x3F;
      shapes =
          IntStream.range(0, Lcd.CUSTOM_CHARACTERS)
              .mapToObj(
                  code ->
                      Bitmap.of(Font.WIDTH, 8, (x, y) -> (cgram[8 * code + y] << x & 0x10) != 0))
              .toList();
    } else {
      ddram[address] = (byte) character;
      address = (address + step) & 0x7F;
      if (address % SECOND_LINE == LINE) {
        address = (address - LINE) ^ SECOND_LINE;
      }
    }
  }
}
