package arcade.host.kinds.lcd;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofNanos;

import arcade.api.Lcd;
import arcade.api.Sprite;
import arcade.host.base.graphics.Bitmap;
import arcade.host.base.time.Scheduler;
import arcade.host.hardware.drivers.Area;
import arcade.host.hardware.drivers.DisplayDriver;
import arcade.host.hardware.drivers.LcdContent;
import arcade.host.hardware.drivers.ShadowBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A character LCD in four-bit mode. Subclasses carry the nibbles to it. */
abstract class Hd44780 extends DisplayDriver implements Lcd {
  /** The RS line, beside a nibble's four bits: set for a character, clear for a command. */
  static final int RS = 0x10;

  private static final int RETURN_HOME = 0x02;
  private static final int ENTRY_MODE_INCREMENT = 0x06;
  private static final int DISPLAY_ON = 0x0C;
  private static final int FUNCTION_SET_4_BIT_2_LINE = 0x28;
  private static final int SET_CGRAM_ADDRESS = 0x40;
  private static final int SET_DDRAM_ADDRESS = 0x80;
  private static final int SECOND_LINE = 0x40;

  // Some chips are slower than the datasheet, which asks for 4.1 ms, 0.1 ms, 37 us and 1.52 ms.
  private static final List<Duration> WAKING_WAITS = List.of(ofMillis(5), ofMillis(1), ofMillis(1));
  private static final Duration HOME_WAIT = ofNanos(2_100_000);

  private final int columns;
  private final int rows;
  private final ShadowBuffer shadow;
  private final LcdContent wanted;
  private List<String> planned;
  private List<Bitmap> plannedShapes = List.of();

  Hd44780(Scheduler scheduler, int columns, int rows) {
    super(scheduler);
    this.columns = columns;
    this.rows = rows;
    wanted = new LcdContent(columns, rows);
    planned = wanted.codes();
    shadow = new ShadowBuffer(columns, rows, (column, row) -> planned.get(row).charAt(column));
  }

  abstract void setUpPins();

  /** Returns the steps that clock in these nibbles. */
  abstract List<Runnable> send(List<Integer> nibbles);

  /** An LED is to light within 8 ms, and the write ahead of it can take six. */
  @Override
  public final Duration lead() {
    return ofNanos(600_000);
  }

  @Override
  public final int columns() {
    return columns;
  }

  @Override
  public final int rows() {
    return rows;
  }

  @Override
  public final void show(String... text) {
    wanted.show(text);
    changed();
  }

  @Override
  public final void define(char character, Sprite shape) {
    wanted.define(character, shape);
    changed();
  }

  @Override
  public final void blank() {
    wanted.clear();
    changed();
  }

  @Override
  protected final List<Runnable> start() {
    setUpPins();
    planned = wanted.codes();
    plannedShapes = wanted.shapes();
    var steps = new ArrayList<>(configure());
    steps.addAll(write(shadow.whole().spans(columns)));
    return steps;
  }

  /**
   * The datasheet's "initializing by instruction", which works from either half of a byte. Return
   * Home undoes any shift; Clear would flicker, and every cell is rewritten anyway.
   */
  @Override
  protected final List<Runnable> configure() {
    var steps = new ArrayList<Runnable>();
    for (Duration wait : WAKING_WAITS) {
      steps.addAll(send(List.of(3)));
      steps.add(() -> context().commands().pause(wait));
    }
    var nibbles = new ArrayList<>(List.of(2));
    for (int command :
        List.of(FUNCTION_SET_4_BIT_2_LINE, DISPLAY_ON, ENTRY_MODE_INCREMENT, RETURN_HOME)) {
      addByte(nibbles, 0, command);
    }
    steps.addAll(send(nibbles));
    steps.add(() -> context().commands().pause(HOME_WAIT));
    steps.addAll(writeShapes(List.of()));
    return steps;
  }

  @Override
  protected final List<Job> strips() {
    return shadow.whole().spans(8).stream().<Job>map(span -> () -> write(List.of(span))).toList();
  }

  @Override
  protected final boolean isBehind() {
    return !wanted.codes().equals(planned) || !wanted.shapes().equals(plannedShapes);
  }

  @Override
  protected final List<Runnable> catchUp() {
    List<Bitmap> stored = plannedShapes;
    planned = wanted.codes();
    plannedShapes = wanted.shapes();
    var steps = new ArrayList<>(writeShapes(stored));
    steps.addAll(write(shadow.differences(shadow.whole(), 1)));
    return steps;
  }

  /** Each shape is eight bytes of CGRAM, one to a row, with the leftmost pixel in bit 4. */
  private List<Runnable> writeShapes(List<Bitmap> stored) {
    var nibbles = new ArrayList<Integer>();
    for (int code = 0; code < plannedShapes.size(); code++) {
      Bitmap shape = plannedShapes.get(code);
      if (code >= stored.size() || !shape.equals(stored.get(code))) {
        addByte(nibbles, 0, SET_CGRAM_ADDRESS | (code * shape.height()));
        for (int y = 0; y < shape.height(); y++) {
          int bits = 0;
          for (int x = 0; x < shape.width(); x++) {
            bits = (bits << 1) | (shape.lit(x, y) ? 1 : 0);
          }
          addByte(nibbles, RS, bits);
        }
      }
    }
    return send(nibbles);
  }

  private List<Runnable> write(List<Area> spans) {
    var nibbles = new ArrayList<Integer>();
    for (Area span : spans) {
      // A third and fourth row continue the first and second.
      int rowStart = span.top() % 2 * SECOND_LINE + span.top() / 2 * columns;
      addByte(nibbles, 0, SET_DDRAM_ADDRESS | (rowStart + span.left()));
      for (byte character : shadow.take(span)) {
        addByte(nibbles, RS, character);
      }
    }
    return send(nibbles);
  }

  private static void addByte(List<Integer> nibbles, int rs, int value) {
    nibbles.add(rs | (value >> 4 & 0x0F));
    nibbles.add(rs | (value & 0x0F));
  }
}
