package arcade.host.board.link;

import static java.time.Duration.ofNanos;

import java.time.Duration;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A running estimate of the round trip and its jitter, from the latest markers. */
public final class RoundTrips {
  private static final int WINDOW = 200;
  private static final int ENOUGH = 10;
  private static final int LATEST = 24;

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

  /**
   * Returns by how much a round trip was longer than the latest ones on average, as far as their
   * own spread can explain. The longest and shortest few are left out, so stalls do not count.
   */
  long ordinaryExcess(long trip) {
    long[] latest =
        LongStream.range(Math.max(0, count - LATEST), count)
            .map(i -> samples[(int) (i % WINDOW)])
            .sorted()
            .toArray();
    if (latest.length < ENOUGH) {
      return 0;
    }
    long[] middle =
        Arrays.copyOfRange(latest, latest.length / 10, latest.length - latest.length / 10);
    // These are the middle 80% of an even spread, whose ends lie five eighths of that from the
    // mean.
    long most = (middle[middle.length - 1] - middle[0]) * 5 / 8;
    return Math.max(-most, Math.min(most, trip - LongStream.of(middle).sum() / middle.length));
  }

  private Duration percentile(int percent) {
    if (sorted == null) {
      sorted = Arrays.copyOf(samples, (int) Math.max(1, Math.min(count, WINDOW)));
      Arrays.sort(sorted);
    }
    return ofNanos(sorted[Math.round((sorted.length - 1) * percent / 100f)]);
  }
}
