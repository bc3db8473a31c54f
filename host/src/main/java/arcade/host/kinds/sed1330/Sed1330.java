package arcade.host.kinds.sed1330;

import static java.time.Duration.ofMillis;
import static java.util.Objects.requireNonNull;

import arcade.host.base.time.Scheduler;
import arcade.host.board.firmata.Bytes;
import arcade.host.board.firmata.Protocol;
import arcade.host.board.link.FirmwareCommands;
import arcade.host.hardware.drivers.Area;
import arcade.host.hardware.drivers.DriverContext;
import arcade.host.hardware.drivers.GraphicScreen;
import arcade.host.hardware.drivers.ShadowBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The SED1330 on 256x128 glass: text in its first layer, boxes in its second. Boxes are tall and
 * thin, so that layer is written with the cursor moving down, and its shadow lies on its side: a
 * row of the shadow is a column of bytes on the display.
 */
final class Sed1330 extends GraphicScreen {
  private static final int SYSTEM_SET = 0x40;
  private static final int MWRITE = 0x42;
  private static final int SCROLL = 0x44;
  private static final int CSRW = 0x46;
  private static final int CSRDIR_RIGHT = 0x4C;
  private static final int CSRDIR_DOWN = 0x4F;
  private static final int DISP_ON = 0x59;
  private static final int HDOT_SCR = 0x5A;
  private static final int OVLAY = 0x5B;

  private static final int BYTES_PER_ROW = WIDTH / 8;
  private static final int TEXT_ROWS = HEIGHT / 8;
  private static final int GRAPHICS_START = 0x1000;
  private static final int BOTH_LAYERS_NO_CURSOR = 0x14;

  /** Moving the cursor costs about as much as this many bytes of picture. */
  private static final int ADDRESSING_COST = 5;

  private static final int STRIP = 16;

  private final Sed1330Spec spec;
  private final ShadowBuffer text =
      new ShadowBuffer(BYTES_PER_ROW, TEXT_ROWS, this::drawnCharacter);
  private final ShadowBuffer graphics = new ShadowBuffer(HEIGHT, BYTES_PER_ROW, this::graphicsByte);
  private FirmwareCommands.@Nullable Bus bus;
  private int direction;
  private int cursor;

  Sed1330(Sed1330Spec spec, Scheduler scheduler) {
    super(scheduler, BYTES_PER_ROW, TEXT_ROWS);
    this.spec = spec;
  }

  @Override
  protected List<Runnable> start() {
    DriverContext context = context();
    int reset = context.output(spec.reset(), false);
    context.output(spec.cs(), false);
    bus =
        context
            .commands()
            .bus(
                context.outputs(spec.data()),
                context.output(spec.a0(), false),
                context.output(spec.wr(), true));
    takeAll();
    var steps = new ArrayList<Runnable>();
    steps.add(() -> context.commands().pause(ofMillis(1)));
    steps.add(() -> context.pins().edge(reset, true));
    steps.add(() -> context.commands().pause(ofMillis(6)));
    steps.addAll(setUp());
    text.whole().spans(BYTES_PER_ROW).forEach(span -> steps.addAll(writeText(span)));
    graphics.whole().spans(HEIGHT).forEach(span -> steps.addAll(writeGraphics(span)));
    steps.addAll(send(DISP_ON, BOTH_LAYERS_NO_CURSOR));
    return steps;
  }

  @Override
  protected List<Runnable> configure() {
    var steps = setUp();
    steps.addAll(send(DISP_ON, BOTH_LAYERS_NO_CURSOR));
    return steps;
  }

  private List<Runnable> setUp() {
    direction = Protocol.NONE;
    cursor = -1;
    var steps = new ArrayList<Runnable>();
    // Internal font, 8x8 cells, 32 shown of 75 to a line, 128 lines, 32 bytes to a row.
    steps.addAll(
        send(SYSTEM_SET, 0x30, 0x87, 0x07, BYTES_PER_ROW - 1, 74, HEIGHT - 1, BYTES_PER_ROW, 0));
    steps.addAll(send(SCROLL, 0, 0, HEIGHT - 1, 0, GRAPHICS_START >> 8, HEIGHT - 1));
    steps.addAll(send(HDOT_SCR, 0));
    steps.addAll(send(OVLAY, 0)); // text OR graphics
    return steps;
  }

  @Override
  protected List<Job> strips() {
    var jobs = new ArrayList<Job>();
    text.whole().spans(STRIP).forEach(span -> jobs.add(() -> writeText(span)));
    graphics.whole().spans(STRIP).forEach(span -> jobs.add(() -> writeGraphics(span)));
    return jobs;
  }

  @Override
  protected List<Runnable> redraw(List<Box> places) {
    Area area =
        places.stream()
            .map(
                box ->
                    new Area(
                        box.y(),
                        box.x() / 8,
                        box.y() + box.height() - 1,
                        (box.x() + box.width() - 1) / 8))
            .reduce(Area::union)
            .orElseThrow();
    var steps = new ArrayList<Runnable>();
    graphics.differences(area, ADDRESSING_COST).forEach(span -> steps.addAll(writeGraphics(span)));
    return steps;
  }

  @Override
  protected List<Runnable> redrawRow(int row) {
    var steps = redraw(List.of(new Box(0, 8 * row, WIDTH, 8)));
    text.differences(Area.span(row, 0, BYTES_PER_ROW - 1), ADDRESSING_COST)
        .forEach(span -> steps.addAll(writeText(span)));
    return steps;
  }

  private List<Runnable> writeText(Area span) {
    return write(CSRDIR_RIGHT, span.top() * BYTES_PER_ROW + span.left(), text.take(span));
  }

  private List<Runnable> writeGraphics(Area span) {
    return write(
        CSRDIR_DOWN,
        GRAPHICS_START + span.left() * BYTES_PER_ROW + span.top(),
        graphics.take(span));
  }

  private List<Runnable> write(int newDirection, int address, byte[] data) {
    var steps = new ArrayList<Runnable>();
    if (newDirection != direction) {
      steps.addAll(send(newDirection));
      direction = newDirection;
    }
    // CSRW takes each byte as it comes, so a high byte that stays can be left out.
    steps.addAll(
        cursor >> 8 == address >> 8
            ? send(CSRW, address & 0xFF)
            : send(CSRW, address & 0xFF, address >> 8));
    steps.addAll(requireNonNull(bus).write(MWRITE, data));
    cursor = address + data.length * (direction == CSRDIR_DOWN ? BYTES_PER_ROW : 1);
    return steps;
  }

  private List<Runnable> send(int command, int... parameters) {
    return requireNonNull(bus).write(command, Bytes.of(parameters));
  }

  /** The leftmost pixel is the highest bit. */
  private int graphicsByte(int y, int byteColumn) {
    int bits = 0;
    for (int bit = 0; bit < 8; bit++) {
      bits |= drawnPixel(byteColumn * 8 + bit, y) ? 1 << bit : 0;
    }
    for (Box box : drawnBoxes()) {
      if (y >= box.y() && y < box.y() + box.height()) {
        bits |= covered(byteColumn * 8, box.x(), box.width());
      }
    }
    return Integer.reverse(bits) >>> 24;
  }
}
