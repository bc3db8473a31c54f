package arcade.host.hardware.drivers;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;

/** A copy of what a display's memory holds, against which to find what must be sent. */
public final class ShadowBuffer {
  private final byte[][] cells;
  private final IntBinaryOperator wanted;

  /** The function gives the byte that should be at a column and row. */
  public ShadowBuffer(int columns, int rows, IntBinaryOperator wanted) {
    cells = new byte[rows][columns];
    this.wanted = wanted;
  }

  public Area whole() {
    return new Area(0, 0, cells[0].length - 1, cells.length - 1);
  }

  /**
   * Returns the spans that differ within an area.
   *
   * @param bridge the longest run of right cells that is cheaper to resend than to skip
   */
  public List<Area> differences(Area area, int bridge) {
    var spans = new ArrayList<Area>();
    for (int row = area.top(); row <= area.bottom(); row++) {
      Area open = null;
      for (int column = area.left(); column <= area.right(); column++) {
        if (cells[row][column] != (byte) wanted.applyAsInt(column, row)) {
          if (open != null && column - open.right() - 1 > bridge) {
            spans.add(open);
            open = null;
          }
          open = Area.span(row, open == null ? column : open.left(), column);
        }
      }
      if (open != null) {
        spans.add(open);
      }
    }
    return spans;
  }

  /** Returns an area's wanted bytes, row by row, and counts them as sent. */
  public byte[] take(Area area) {
    byte[] data = new byte[area.cells()];
    int next = 0;
    for (int row = area.top(); row <= area.bottom(); row++) {
      for (int column = area.left(); column <= area.right(); column++) {
        cells[row][column] = (byte) wanted.applyAsInt(column, row);
        data[next++] = cells[row][column];
      }
    }
    return data;
  }
}
