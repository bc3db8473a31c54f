package arcade.api;

import java.time.Duration;
import java.util.List;

public record Note(int hertz, Duration length) {
  public static final List<Note> FANFARE = null;
  public static Note of(int hertz, int millis) { throw null; }
}
