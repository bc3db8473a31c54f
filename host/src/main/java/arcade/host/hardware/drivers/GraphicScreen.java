package arcade.host.hardware.drivers;

import arcade.api.Canvas;
import arcade.api.Screen;
import arcade.host.base.time.Scheduler;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A screen that catches up one thing at a time: a box is rubbed out and drawn in one job, and so is
 * a row of text with the eight rows of canvas behind it. The first box goes first, but on a full
 * link others get three turns in eight.
 */
public abstract class GraphicScreen extends DisplayDriver implements Screen {
  private static final Box NO_BOX = new Box(0, 0, 0, 0);

  // On the slowest bus, this shares the link so that ball and paddles both reach their targets.
  private static final int FIRST_BOX_TURNS = 5;
  private static final int OTHER_TURNS = 3;

  /** A row of text, and the pixels of a canvas that lie behind it, a column of eight at a time. */
  private record Band(String text, BitSet pixels) {}

  private final int columns;
  private final int rows;
  private final List<Box> drawnBoxes = new ArrayList<>();
  private final List<Band> drawnBands;
  private List<Box> wantedBoxes = List.of();
  private List<Band> wantedBands;
  private int owedToOthers;
  private int lastOther;

  protected GraphicScreen(Scheduler scheduler, int columns, int rows) {
    super(scheduler);
    this.columns = columns;
    this.rows = rows;
    wantedBands = bands(List.of(), row -> new BitSet());
    drawnBands = new ArrayList<>(wantedBands);
  }

  /** Returns the steps that bring these places of the field up to date. */
  protected abstract List<Runnable> redraw(List<Box> places);

  /** Returns the steps that bring a row of text, and the pixels behind it, up to date. */
  protected abstract List<Runnable> redrawRow(int row);

  /** Returns the boxes as they are on the display, or on their way to it. */
  protected final List<Box> drawnBoxes() {
    return drawnBoxes;
  }

  protected final char drawnCharacter(int column, int row) {
    return drawnBands.get(row).text().charAt(column);
  }

  /** Returns whether a canvas has lit one of the screen's own pixels. */
  protected final boolean drawnPixel(int x, int y) {
    return drawnBands.get(y / 8).pixels().get(8 * x + y % 8);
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
  public final void show(List<Box> boxes, List<Label> labels) {
    wantedBoxes = boxes.stream().map(GraphicScreen::clip).toList();
    wantedBands = bands(labels, row -> new BitSet());
    while (drawnBoxes.size() < wantedBoxes.size()) {
      drawnBoxes.add(NO_BOX);
    }
    changed();
  }

  @Override
  public final void show(Canvas canvas) {
    wantedBoxes = List.of();
    wantedBands =
        bands(
            canvas.labels(),
            row -> {
              var pixels = new BitSet();
              IntStream.range(0, 8 * width())
                  .filter(i -> canvas.lit(i / 8, 8 * row + i % 8))
                  .forEach(pixels::set);
              return pixels;
            });
    changed();
  }

  private List<Band> bands(List<Label> labels, IntFunction<BitSet> pixels) {
    List<String> text = TextGrid.of(columns, rows, labels);
    return IntStream.range(0, rows)
        .mapToObj(row -> new Band(text.get(row), pixels.apply(row)))
        .toList();
  }

  @Override
  public final void blank() {
    show(List.of(), List.of());
  }

  /** Counts everything as drawn, before a rewrite of the whole picture. */
  protected final void takeAll() {
    for (int box = 0; box < drawnBoxes.size(); box++) {
      drawnBoxes.set(box, wantedBox(box));
    }
    Collections.copy(drawnBands, wantedBands);
  }

  @Override
  protected final boolean isBehind() {
    for (int thing = 0; thing < things(); thing++) {
      if (differs(thing)) {
        return true;
      }
    }
    return false;
  }

  @Override
  protected final List<Runnable> catchUp() {
    int thing = choose();
    if (thing >= drawnBoxes.size()) {
      int row = thing - drawnBoxes.size();
      drawnBands.set(row, wantedBands.get(row));
      return redrawRow(row);
    }
    Box old = drawnBoxes.set(thing, wantedBox(thing));
    return redraw(Stream.of(wantedBox(thing), old).filter(box -> !box.equals(NO_BOX)).toList());
  }

  /** Picks the first box if it may go, else the next of the others in rotation. */
  private int choose() {
    if (!differs(0) || owedToOthers >= FIRST_BOX_TURNS) {
      for (int tried = 1; tried < things(); tried++) {
        lastOther = lastOther % (things() - 1) + 1;
        if (differs(lastOther)) {
          owedToOthers = Math.max(0, owedToOthers - FIRST_BOX_TURNS);
          return lastOther;
        }
      }
      owedToOthers = 0;
    }
    owedToOthers += OTHER_TURNS;
    return 0;
  }

  /** Things are numbered boxes first, then rows of text. */
  private int things() {
    return drawnBoxes.size() + rows;
  }

  private boolean differs(int thing) {
    int row = thing - drawnBoxes.size();
    return row < 0
        ? !drawnBoxes.get(thing).equals(wantedBox(thing))
        : !drawnBands.get(row).equals(wantedBands.get(row));
  }

  private Box wantedBox(int index) {
    return index < wantedBoxes.size() ? wantedBoxes.get(index) : NO_BOX;
  }

  private static Box clip(Box box) {
    int left = Math.max(box.x(), 0);
    int top = Math.max(box.y(), 0);
    int width = Math.min(box.x() + box.width(), WIDTH) - left;
    int height = Math.min(box.y() + box.height(), HEIGHT) - top;
    return width > 0 && height > 0 ? new Box(left, top, width, height) : NO_BOX;
  }

  /** Returns which of the eight places from {@code first} a run covers, the first in bit 0. */
  protected static int covered(int first, int runStart, int runLength) {
    int from = Math.max(runStart - first, 0);
    int to = Math.min(runStart + runLength - first, 8);
    return from < to ? (1 << to) - (1 << from) : 0;
  }
}
