package arcade.api;

import java.time.Duration;

/**
 * When something happened at the board, with the cable's delay taken out. Only the difference
 * between two moments means anything.
 *
 * @param nanos the board's time, from an arbitrary start
 * @param errorNanos this moment's share of the bound on such a difference
 */
public record Moment(long nanos, long errorNanos) {
  /** Returns the time from an earlier moment to this one. */
  public Elapsed since(Moment earlier) {
    return new Elapsed(
        Duration.ofNanos(nanos - earlier.nanos), Duration.ofNanos(errorNanos + earlier.errorNanos));
  }

  /** Returns whether this happened before the other. */
  public boolean isBefore(Moment other) {
    return nanos < other.nanos;
  }
}
