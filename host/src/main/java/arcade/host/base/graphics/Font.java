package arcade.host.base.graphics;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Printable ASCII at five pixels by seven, drawn in {@code font.txt}. */
public final class Font {
  public static final int WIDTH = 5;

  private static final int HEIGHT = 7;
  private static final int GLYPHS_PER_BAND = 16;
  private static final List<String> ART = load();

  private Font() {}

  /** Returns the character itself if the font has it, else a question mark. */
  public static char printable(char c) {
    return c >= ' ' && c <= '~' ? c : '?';
  }

  /** Returns one column of a character, with its top pixel in the lowest bit. */
  public static int column(char c, int x) {
    int glyph = printable(c) - ' ';
    int bits = 0;
    for (int y = 0; y < HEIGHT && x < WIDTH; y++) {
      String line = ART.get(glyph / GLYPHS_PER_BAND * (HEIGHT + 1) + y);
      if (line.charAt(glyph % GLYPHS_PER_BAND * (WIDTH + 1) + x) == '#') {
        bits |= 1 << y;
      }
    }
    return bits;
  }

  private static List<String> load() {
    try (InputStream in = requireNonNull(Font.class.getResourceAsStream("font.txt"))) {
      return new String(in.readAllBytes(), StandardCharsets.US_ASCII).lines().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
