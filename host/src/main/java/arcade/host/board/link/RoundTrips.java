package arcade.host.board.link;

import static java.time.Duration.ofNanos;

import java.time.Duration;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A running estimate of the round trip and its jitter, from the latest markers. */
public final class RoundTrips {
  private static final int WINDOW = 200;
  private static final int ENOUGH = 10;

  private final long[] samples = new long[WINDOW];
  private long count;
  private long @Nullable [] sorted;

  void add(long nanos) {
    samples[(int) (count++ % WINDOW)] = Math.max(0, nanos);
    sorted = null;
  }

  public Duration median() {
    return percentile(50);
  }

  /**
   * Returns the width of the middle 80% of round trips. Two trips up the cable differ by less than
   * this at least 95 times in 100, even if an even spread of delay is all on the way up. Until
   * there are enough samples it is the longest whole round trip.
   */
  public Duration jitter() {
    return count < ENOUGH ? percentile(100) : percentile(90).minus(percentile(10));
  }

  private Duration percentile(int percent) {
    if (sorted == null) {
      sorted = Arrays.copyOf(samples, (int) Math.max(1, Math.min(count, WINDOW)));
      Arrays.sort(sorted);
    }
    return ofNanos(sorted[Math.round((sorted.length - 1) * percent / 100f)]);
  }
}
