package arcade.host.hardware.drivers;

import arcade.api.Screen;
import arcade.host.base.graphics.Font;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Lays text out on a display's grid of characters. */
public final class TextGrid {
  private TextGrid() {}

  /** Returns full rows of printable ASCII, with whatever lies outside the grid cut off. */
  public static List<String> of(int columns, int rows, List<Screen.Label> labels) {
    return of(columns, rows, labels, Font::printable);
  }

  /** The same for a display that has codes of its own for the characters. */
  static List<String> of(
      int columns, int rows, List<Screen.Label> labels, UnaryOperator<Character> code) {
    char[][] grid = new char[rows][];
    Arrays.setAll(grid, row -> " ".repeat(columns).toCharArray());
    for (Screen.Label label : labels) {
      for (int i = 0; i < label.text().length(); i++) {
        int column = label.column() + i;
        if (label.row() >= 0 && label.row() < rows && column >= 0 && column < columns) {
          grid[label.row()][column] = code.apply(label.text().charAt(i));
        }
      }
    }
    return Stream.of(grid).map(String::new).toList();
  }
}
