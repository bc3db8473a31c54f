package arcade.host.kinds.oled;

import arcade.host.base.time.Scheduler;
import arcade.host.board.firmata.Bytes;
import arcade.host.hardware.drivers.Area;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The SSD1306, whose window of columns and pages takes a whole paddle in one write. */
final class Ssd1306 extends Oled {
  private static final int SET_COLUMN_ADDRESS = 0x21;
  private static final int SET_PAGE_ADDRESS = 0x22;
  private static final int NOP = 0xE3;

  private @Nullable Area window;
  private int page;

  Ssd1306(OledSpec spec, Scheduler scheduler) {
    super(spec, scheduler);
  }

  @Override
  byte[] setUp() {
    window = null;
    return Bytes.of(
        NOP, NOP, // fill out any command that lost its arguments
        0x2E, // no scrolling
        0x8D, 0x14, // charge pump on
        0xD9, 0xF1, // pre-charge for the internal supply
        0x20, 0x00); // horizontal addressing
  }

  @Override
  List<Area> join(List<Area> spans) {
    var areas = new ArrayList<Area>();
    for (Area span : spans) {
      int near = 0;
      while (near < areas.size() && !isCheaperTogether(areas.get(near), span)) {
        near++;
      }
      if (near < areas.size()) {
        areas.set(near, areas.get(near).union(span));
      } else {
        areas.add(span);
      }
    }
    return areas;
  }

  private static boolean isCheaperTogether(Area one, Area other) {
    return one.union(other).cells() <= one.cells() + other.cells() + ADDRESSING_COST;
  }

  /**
   * After each write the pointer stands at the window's first column, on the next page or back on
   * the first. A range is sent only if it must change. A wide span is likely to be text, with more
   * below it, so its window is left open to the bottom.
   */
  @Override
  byte[] address(Area area, boolean inDoubt) {
    Area last = inDoubt ? null : window;
    var commands = new ByteArrayOutputStream();
    if (last == null || last.left() != area.left() || last.right() != area.right()) {
      commands.writeBytes(Bytes.of(SET_COLUMN_ADDRESS, area.left(), area.right()));
    }
    if (last != null && page == area.top() && area.bottom() <= last.bottom()) {
      window = new Area(area.left(), last.top(), area.right(), last.bottom());
    } else {
      int bottom = area.right() - area.left() > COLUMNS / 2 ? rows() - 1 : area.bottom();
      window = new Area(area.left(), area.top(), area.right(), bottom);
      commands.writeBytes(Bytes.of(SET_PAGE_ADDRESS, area.top(), bottom));
    }
    page = area.bottom() == window.bottom() ? window.top() : area.bottom() + 1;
    return commands.toByteArray();
  }
}
