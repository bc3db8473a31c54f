package arcade.host.base.graphics;

import arcade.api.Key;
import java.util.List;
import java.util.Set;

/** The look of one part. */
public sealed interface PartState {
  /** Returns the part's name in the profile. */
  String name();

  /** A group of LEDs. */
  record Lights(String name, List<Colour> colours, List<Boolean> lit) implements PartState {
    /** Returns how many LEDs stand in each row: seven make a hexagon. */
    public List<Integer> rows() {
      return lit.size() == 7 ? List.of(2, 3, 2) : List.of(lit.size());
    }
  }

  /** A row of push buttons. */
  record PushButtons(String name, List<Boolean> down) implements PartState {}

  /** A pad; or a joystick, whose click is A. */
  record Controller(String name, boolean stick, Set<Key> keys, Set<Key> down)
      implements PartState {}

  /** A buzzer and its pitch, which is 0 in silence. */
  record Sound(String name, int hertz) implements PartState {}

  /** A character display. */
  record TextDisplay(String name, List<String> rows) implements PartState {}

  /** What a graphic display is made of, which decides its colours. */
  enum ScreenStyle {
    OLED,
    PANEL,
    HOST
  }

  /**
   * A graphic display.
   *
   * @param name the part's name
   * @param style what it is made of
   * @param graphics its pixels
   * @param text the rows of its text layer, in cells of 8 by 8 pixels; empty if it has none
   */
  record PixelDisplay(String name, ScreenStyle style, Bitmap graphics, List<String> text)
      implements PartState {
    /** Returns both layers together, as the glass shows them. */
    public Bitmap pixels() {
      return Bitmap.of(
          graphics.width(), graphics.height(), (x, y) -> graphics.lit(x, y) || textLit(x, y));
    }

    private boolean textLit(int x, int y) {
      return y / 8 < text.size()
          && (Font.column(text.get(y / 8).charAt(x / 8), x % 8) >> (y % 8) & 1) == 1;
    }
  }
}
