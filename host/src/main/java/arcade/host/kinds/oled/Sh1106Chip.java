package arcade.host.kinds.oled;

import java.util.List;

/** The SH1106, which has 132 columns and page addressing only. */
public final class Sh1106Chip extends OledChip {
  private static final int COLUMNS = 132;

  private boolean converter = true;

  public Sh1106Chip(int height) {
    super(COLUMNS, height);
  }

  @Override
  int arguments(int opcode) {
    return switch (opcode) {
      case 0x81, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB -> 1;
      default -> 0;
    };
  }

  @Override
  void obeyOwn(List<Integer> bytes) {
    if (bytes.get(0) == 0xAD) {
      converter = (bytes.get(1) & 1) == 1;
    } else {
      pointByPage(bytes.get(0));
    }
  }

  @Override
  void advance() {
    column = Math.min(column + 1, COLUMNS - 1);
  }

  @Override
  boolean isPowered() {
    return converter;
  }
}
