package arcade.host.kinds.oled;

import java.util.List;

/** The SSD1306, with its page, horizontal and vertical addressing. */
public final class Ssd1306Chip extends OledChip {
  private static final int COLUMNS = 128;
  private static final int HORIZONTAL = 0;
  private static final int PAGE_ADDRESSING = 2;

  private int mode = PAGE_ADDRESSING;
  private int firstColumn;
  private int lastColumn = COLUMNS - 1;
  private int firstPage;
  private int lastPage = PAGES - 1;
  private boolean chargePump;

  public Ssd1306Chip(int height) {
    super(COLUMNS, height);
  }

  @Override
  int arguments(int opcode) {
    return switch (opcode) {
      case 0x20, 0x81, 0x8D, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB -> 1;
      case 0x21, 0x22, 0xA3 -> 2;
      case 0x29, 0x2A -> 5;
      case 0x26, 0x27 -> 6;
      default -> 0;
    };
  }

  @Override
  void obeyOwn(List<Integer> bytes) {
    switch (bytes.get(0)) {
      case 0x20 -> mode = bytes.get(1) & 3;
      case 0x21 -> {
        firstColumn = bytes.get(1) % COLUMNS;
        lastColumn = bytes.get(2) % COLUMNS;
        column = firstColumn;
      }
      case 0x22 -> {
        firstPage = bytes.get(1) % PAGES;
        lastPage = bytes.get(2) % PAGES;
        page = firstPage;
      }
      case 0x8D -> chargePump = (bytes.get(1) & 0x04) != 0;
      default -> {
        if (mode == PAGE_ADDRESSING) {
          pointByPage(bytes.get(0));
        }
      }
    }
  }

  @Override
  void advance() {
    if (mode == PAGE_ADDRESSING) {
      column = (column + 1) % COLUMNS;
    } else if (mode == HORIZONTAL) {
      if (nextColumnWraps()) {
        nextPageWraps();
      }
    } else if (nextPageWraps()) {
      nextColumnWraps();
    }
  }

  private boolean nextColumnWraps() {
    boolean wraps = column == lastColumn;
    column = wraps ? firstColumn : (column + 1) % COLUMNS;
    return wraps;
  }

  private boolean nextPageWraps() {
    boolean wraps = page == lastPage;
    page = wraps ? firstPage : (page + 1) % PAGES;
    return wraps;
  }

  @Override
  boolean isPowered() {
    return chargePump;
  }
}
