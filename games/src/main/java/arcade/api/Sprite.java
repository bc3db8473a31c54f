package arcade.api;

import java.util.List;

/**
 * A small picture, for {@link Canvas#sprite} or {@link Lcd#define}.
 *
 * <pre>{@code
 * Sprite heart = Sprite.of(".#.#.", "#####", ".###.", "..#..");
 * }</pre>
 *
 * @param rows its rows from the top, in which a dot or a space is dark and all else is lit
 */
public record Sprite(List<String> rows) {
  /** Copies the list. */
  public Sprite {
    rows = List.copyOf(rows);
  }

  /** A sprite of these rows. */
  public static Sprite of(String... rows) {
    return new Sprite(List.of(rows));
  }

  /** Returns the length of its longest row. */
  public int width() {
    return rows.stream().mapToInt(String::length).max().orElse(0);
  }

  /** Returns how many rows it has. */
  public int height() {
    return rows.size();
  }

  /** Returns whether a pixel is lit. Those outside the sprite are dark. */
  public boolean lit(int x, int y) {
    boolean inside = y >= 0 && y < height() && x >= 0 && x < rows.get(y).length();
    return inside && ". ".indexOf(rows.get(y).charAt(x)) < 0;
  }
}
