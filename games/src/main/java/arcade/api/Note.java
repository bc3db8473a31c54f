package arcade.api;

import java.time.Duration;
import java.util.List;

/**
 * A note of a tune.
 *
 * @param hertz its pitch, from 31 to 8,000; 0 is a rest
 * @param length how long it lasts, at most 16 seconds
 */
public record Note(int hertz, Duration length) {
  /** A winning tune of about two seconds. */
  public static final List<Note> FANFARE =
      List.of(
          of(523, 160),
          of(659, 160),
          of(784, 160),
          of(1047, 320),
          of(880, 160),
          of(988, 240),
          of(1047, 800));

  /** Checks the limits. */
  public Note {
    if (hertz != 0 && (hertz < 31 || hertz > 8000)) {
      throw new IllegalArgumentException("a note is 31 to 8000 Hz, or 0 to rest, not " + hertz);
    }
    if (length.isNegative() || length.toMillis() > 16_000) {
      throw new IllegalArgumentException("a note lasts 0 to 16000 ms, not " + length.toMillis());
    }
  }

  /** A note of this pitch and length. */
  public static Note of(int hertz, int millis) {
    return new Note(hertz, Duration.ofMillis(millis));
  }
}
