package arcade.host.kinds.oled;

import arcade.host.base.graphics.Font;
import arcade.host.base.time.Scheduler;
import arcade.host.board.firmata.Bytes;
import arcade.host.hardware.drivers.Area;
import arcade.host.hardware.drivers.GraphicScreen;
import arcade.host.hardware.drivers.ShadowBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * An OLED of 128x64 or 128x32, which the field is scaled to fill. Its memory is pages of 128 bytes,
 * each byte a column of eight pixels. Subclasses know how their chip is addressed.
 */
abstract class Oled extends GraphicScreen {
  static final int COLUMNS = 128;

  /** Addressing costs about as much as this many bytes of picture. */
  static final int ADDRESSING_COST = 12;

  private static final int CONTROL_COMMANDS = 0x00;
  private static final int CONTROL_DATA = 0x40;
  private static final int DISPLAY_ON = 0xAF;
  private static final int CELL = Font.WIDTH + 1;
  private static final int MARGIN = 1;
  private static final int STRIP = 26;

  private final OledSpec spec;
  private final ShadowBuffer shadow;

  Oled(OledSpec spec, Scheduler scheduler) {
    super(scheduler, (COLUMNS - MARGIN) / CELL, spec.rows() / 8);
    this.spec = spec;
    shadow = new ShadowBuffer(COLUMNS, rows(), this::cell);
  }

  /** Returns the commands that this chip alone needs, and forgets where its pointer is. */
  abstract byte[] setUp();

  /** Joins spans into the areas that are cheapest to address. */
  abstract List<Area> join(List<Area> spans);

  /** Returns the commands that point the chip at an area; all of them if it is in doubt. */
  abstract byte[] address(Area area, boolean inDoubt);

  /** RAM is random at power-up, so the display goes on last. */
  @Override
  protected final List<Runnable> start() {
    takeAll();
    var steps = new ArrayList<>(setUpSteps());
    join(shadow.whole().spans(COLUMNS)).forEach(area -> steps.addAll(write(area, true)));
    steps.addAll(commands(Bytes.of(DISPLAY_ON)));
    return steps;
  }

  @Override
  protected final List<Runnable> configure() {
    return setUpSteps();
  }

  private List<Runnable> setUpSteps() {
    var steps = new ArrayList<>(commands(setUp()));
    steps.addAll(
        commands(
            Bytes.of(
                0xA8,
                spec.rows() - 1, // multiplex ratio
                0xD3,
                0x00, // no display offset
                spec.upsideDown() ? 0xA0 : 0xA1, // segment remap: column 0 at the left
                spec.upsideDown() ? 0xC0 : 0xC8, // COM scan direction: page 0 at the top
                0xDA,
                spec.rows() == 64 ? 0x12 : 0x02, // COM pins: alternative, or sequential
                0x81,
                0xCF, // contrast
                0xA4, // show RAM
                0xA6, // not inverted
                0x40))); // start line 0
    return steps;
  }

  @Override
  protected final List<Job> strips() {
    var jobs = new ArrayList<Job>();
    shadow.whole().spans(STRIP).forEach(span -> jobs.add(() -> write(span, true)));
    jobs.add(() -> commands(Bytes.of(DISPLAY_ON)));
    return jobs;
  }

  @Override
  protected final List<Runnable> redraw(List<Box> places) {
    return update(
        places.stream()
            .map(this::scale)
            .map(
                box ->
                    new Area(
                        box.x(),
                        box.y() / 8,
                        box.x() + box.width() - 1,
                        (box.y() + box.height() - 1) / 8))
            .reduce(Area::union)
            .orElseThrow());
  }

  @Override
  protected final List<Runnable> redrawRow(int row) {
    return update(Area.span(row, 0, COLUMNS - 1));
  }

  private List<Runnable> update(Area area) {
    var steps = new ArrayList<Runnable>();
    join(shadow.differences(area, ADDRESSING_COST)).forEach(a -> steps.addAll(write(a, false)));
    return steps;
  }

  private List<Runnable> write(Area area, boolean inDoubt) {
    var steps = new ArrayList<>(commands(address(area, inDoubt)));
    steps.addAll(
        context().commands().i2c(context().address(spec), CONTROL_DATA, shadow.take(area)));
    return steps;
  }

  private List<Runnable> commands(byte[] commands) {
    return context().commands().i2c(context().address(spec), CONTROL_COMMANDS, commands);
  }

  private int cell(int column, int page) {
    int x = column - MARGIN;
    int bits =
        x >= 0 && x / CELL < columns() ? Font.column(drawnCharacter(x / CELL, page), x % CELL) : 0;
    for (int bit = 0; bit < 8; bit++) {
      bits |= drawnPixel(column, page * 8 + bit) ? 1 << bit : 0;
    }
    for (Box full : drawnBoxes()) {
      Box box = scale(full);
      if (column >= box.x() && column < box.x() + box.width()) {
        bits |= covered(page * 8, box.y(), box.height());
      }
    }
    return bits;
  }

  /** Scales place and size apart, so that a moving box keeps its size. */
  private Box scale(Box box) {
    int down = HEIGHT / spec.rows();
    return new Box(
        box.x() / 2, box.y() / down, (box.width() + 1) / 2, (box.height() + down - 1) / down);
  }
}
