package arcade.host.base.graphics;

/** Two pixels by four, as one character. */
public final class Braille {
  private static final int BLANK = 0x2800;

  /** The bit of each dot, by row and then column. */
  private static final int[][] DOTS = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};

  private Braille() {}

  public static char of(Bitmap.Source pixels) {
    int dots = 0;
    for (int dot = 0; dot < 8; dot++) {
      dots |= pixels.lit(dot % 2, dot / 2) ? DOTS[dot / 2][dot % 2] : 0;
    }
    return dots == 0 ? ' ' : (char) (BLANK + dots);
  }
}
