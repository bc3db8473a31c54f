package arcade.api;

import java.time.Duration;

public record Elapsed(Duration time, Duration error) {
  public double millis() { throw null; }
  public double errorMillis() { throw null; }
}
