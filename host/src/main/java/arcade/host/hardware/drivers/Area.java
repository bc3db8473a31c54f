package arcade.host.hardware.drivers;

import java.util.ArrayList;
import java.util.List;

/**
 * A rectangle of a display's memory cells.
 *
 * @param left the first column
 * @param top the first row
 * @param right the last column
 * @param bottom the last row
 */
public record Area(int left, int top, int right, int bottom) {
  public static Area span(int row, int left, int right) {
    return new Area(left, row, right, row);
  }

  public int cells() {
    return (right - left + 1) * (bottom - top + 1);
  }

  public Area union(Area other) {
    return new Area(
        Math.min(left, other.left),
        Math.min(top, other.top),
        Math.max(right, other.right),
        Math.max(bottom, other.bottom));
  }

  /** Cuts each row into spans of at most this many cells. */
  public List<Area> spans(int length) {
    var spans = new ArrayList<Area>();
    for (int row = top; row <= bottom; row++) {
      for (int from = left; from <= right; from += length) {
        spans.add(span(row, from, Math.min(from + length - 1, right)));
      }
    }
    return spans;
  }
}
