package arcade.host.hardware.drivers;

import arcade.api.Screen;
import arcade.api.Sprite;
import arcade.host.base.graphics.Bitmap;
import arcade.host.base.graphics.Font;
import arcade.host.base.graphics.PartState;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What a game wants on a character display: its text, and the characters that it has defined. */
public final class LcdContent {
  private final int columns;
  private final int rows;
  private final Map<Character, Bitmap> defined = new LinkedHashMap<>();
  private List<Screen.Label> text = List.of();
  private List<String> codes = List.of();

  public LcdContent(int columns, int rows) {
    this.columns = columns;
    this.rows = rows;
    encode();
  }

  public void show(String... lines) {
    text =
        IntStream.range(0, lines.length)
            .mapToObj(row -> new Screen.Label(0, row, lines[row]))
            .toList();
    encode();
  }

  public void define(char character, Sprite shape) {
    defined.put(character, Bitmap.of(Font.WIDTH, PartState.TextDisplay.CELL_HEIGHT, shape::lit));
    encode();
  }

  public void clear() {
    defined.clear();
    show();
  }

  /** Returns full rows, in which a defined character is its place in {@link #shapes}. */
  public List<String> codes() {
    return codes;
  }

  public List<Bitmap> shapes() {
    return List.copyOf(defined.values());
  }

  private void encode() {
    var own = List.copyOf(defined.keySet());
    codes =
        TextGrid.of(
            columns,
            rows,
            text,
            each -> own.contains(each) ? (char) own.indexOf(each) : Font.printable(each));
  }
}
