package arcade.host.kinds.lcd;

import arcade.host.base.graphics.Font;
import arcade.host.hardware.loopback.I2cChip;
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

  /** Returns a PCF8574 backpack on this chip: P0 is RS, P2 is E, and P4 to P7 are the data. */
  public I2cChip backpack() {
    return transaction -> {
      for (byte port : transaction) {
        lines((port & 0x01) != 0, (port & 0x04) != 0, (port >> 4) & 0x0F);
      }
    };
  }

  /** Returns what the glass shows. */
  public List<String> text() {
    return IntStream.range(0, rows).mapToObj(this::row).toList();
  }

  private String row(int row) {
    var text = new StringBuilder();
    int start = row % 2 * SECOND_LINE + row / 2 * columns;
    for (int column = 0; column < columns; column++) {
      boolean shown = on && (twoLines || row % 2 == 0);
      text.append(shown ? Font.printable((char) ddram[start + column]) : ' ');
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
      case 0x40 -> inCgram = true;
      case 0x20 -> {
        eightBits = (value & 0x10) != 0;
        twoLines = (value & 0x08) != 0;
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
    if (!inCgram) {
      ddram[address] = (byte) character;
      address = (address + step) & 0x7F;
      if (address % SECOND_LINE == LINE) {
        address = (address - LINE) ^ SECOND_LINE;
      }
    }
  }
}
