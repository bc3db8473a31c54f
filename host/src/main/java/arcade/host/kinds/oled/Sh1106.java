package arcade.host.kinds.oled;

import arcade.host.base.time.Scheduler;
import arcade.host.board.firmata.Bytes;
import arcade.host.hardware.drivers.Area;
import java.io.ByteArrayOutputStream;
import java.util.List;

/** The SH1106, which is addressed a page at a time and shows its 132 columns from the third. */
final class Sh1106 extends Oled {
  private static final int SET_LOWER_COLUMN = 0x00;
  private static final int SET_HIGHER_COLUMN = 0x10;
  private static final int SET_PAGE = 0xB0;
  private static final int NOP = 0xE3;
  private static final int FIRST_SHOWN_COLUMN = 2;

  private int page = -1;
  private int column = -1;

  Sh1106(OledSpec spec, Scheduler scheduler) {
    super(spec, scheduler);
  }

  @Override
  byte[] setUp() {
    page = -1;
    column = -1;
    return Bytes.of(NOP, 0xAD, 0x8B); // DC-DC converter on
  }

  @Override
  List<Area> join(List<Area> spans) {
    return spans;
  }

  @Override
  byte[] address(Area span, boolean inDoubt) {
    int start = span.left() + FIRST_SHOWN_COLUMN;
    var commands = new ByteArrayOutputStream();
    if (inDoubt || page != span.top()) {
      commands.write(SET_PAGE | span.top());
    }
    commands.write(SET_LOWER_COLUMN | (start & 0x0F));
    if (inDoubt || column >> 4 != start >> 4) {
      commands.write(SET_HIGHER_COLUMN | (start >> 4));
    }
    page = span.top();
    column = start + span.cells();
    return commands.toByteArray();
  }
}
