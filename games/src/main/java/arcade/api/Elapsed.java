package arcade.api;

import java.time.Duration;

/**
 * A time measured at the board, such as a reaction.
 *
 * @param time the best estimate
 * @param error how far the truth may lie from it, either way
 */
public record Elapsed(Duration time, Duration error) {
  /** Returns the time in milliseconds, to one decimal. */
  public double millis() {
    return Math.round(time.toNanos() / 1e5) / 10.0;
  }

  /** Returns the error in milliseconds, rounded up to one decimal. */
  public double errorMillis() {
    return Math.ceil(error.toNanos() / 1e5) / 10.0;
  }
}
