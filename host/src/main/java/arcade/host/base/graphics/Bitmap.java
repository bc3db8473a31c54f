package arcade.host.base.graphics;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A picture of lit and dark pixels, which never changes. */
public final class Bitmap {
  /** Says which pixels are lit. */
  @FunctionalInterface
  public interface Source {
    boolean lit(int x, int y);
  }

  private final int width;
  private final int height;
  private final BitSet pixels = new BitSet();

  private Bitmap(int width, int height) {
    this.width = width;
    this.height = height;
  }

  public static Bitmap of(int width, int height, Source source) {
    var bitmap = new Bitmap(width, height);
    for (int i = 0; i < width * height; i++) {
      if (source.lit(i % width, i / width)) {
        bitmap.pixels.set(i);
      }
    }
    return bitmap;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public boolean lit(int x, int y) {
    return pixels.get(y * width + x);
  }

  /** Returns it turned by half a turn. */
  public Bitmap turned() {
    return of(width, height, (x, y) -> lit(width - 1 - x, height - 1 - y));
  }

  /** Returns the pixels row by row, eight to a byte, lowest bit first, less any trailing zeros. */
  public byte[] bytes() {
    return pixels.toByteArray();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Bitmap that
        && width == that.width
        && height == that.height
        && pixels.equals(that.pixels);
  }

  @Override
  public int hashCode() {
    return pixels.hashCode();
  }

  @Override
  public String toString() {
    var picture = new StringBuilder();
    for (int i = 0; i < width * height; i++) {
      picture.append(i % width == 0 ? "\n" : "").append(pixels.get(i) ? '#' : '.');
    }
    return picture.toString();
  }
}
