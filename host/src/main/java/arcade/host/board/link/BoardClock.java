package arcade.host.board.link;

import arcade.api.Moment;
import arcade.host.base.time.StallWatch;
import java.util.OptionalLong;

/**
 * Says when things happened at the board. Without a timestamp, a message's arrival stands for it:
 * all messages come up the same cable, so its delay drops out of any difference, and only its
 * jitter remains as error.
 */
final class BoardClock {
  /** Stock firmware does not look at its inputs during an LCD write, which takes up to 1.2 ms. */
  private static final long BLIND_SPELL = 1_500_000;

  /** ArcadeFirmata samples its inputs this often. */
  private static final long SAMPLE_PERIOD = 100_000;

  private final RoundTrips roundTrips;
  private final StallWatch stalls;
  private long aheadOfArrival;
  private OptionalLong lastMicros = OptionalLong.empty();
  private long lastArrival;
  private long lastMarked = Long.MIN_VALUE;

  BoardClock(RoundTrips roundTrips, StallWatch stalls) {
    this.roundTrips = roundTrips;
    this.stalls = stalls;
  }

  /** Returns the moment of a message that has no timestamp. */
  Moment arrived(long arrival) {
    long half = (BLIND_SPELL + roundTrips.jitter().toNanos()) / 2;
    return new Moment(Math.max(lastMarked, arrival + aheadOfArrival), half + stalls.doubt(arrival));
  }

  /**
   * Returns the moment of an output, from the reply to the marker that was sent just behind it.
   *
   * <p>A bridge lets replies go at the ticks of a timer. An output is often ordered just after a
   * tick, so its marker waits longer than a press does on average. The reply is therefore dated by
   * the usual round trip, as far as jitter can explain the difference. A reply that is later still
   * was held up, and one that is earlier still may be noise.
   */
  Moment marked(long sentAt, long arrival, long byteTime) {
    long trip = arrival - sentAt + byteTime;
    long unusual = Math.abs(trip - roundTrips.median().toNanos()) - roundTrips.jitter().toNanos();
    lastMarked = arrival + aheadOfArrival - roundTrips.ordinaryExcess(trip) - byteTime;
    return new Moment(lastMarked, arrived(arrival).errorNanos() + Math.max(0, unusual));
  }

  /** Returns the moment of a timestamp. {@code micros()} wraps every 71 minutes. */
  Moment stamped(long micros, long arrival) {
    if (lastMicros.isPresent()) {
      long expected = (arrival - lastArrival) / 1000;
      long passed = expected + (int) (micros - lastMicros.getAsLong() - expected);
      aheadOfArrival += passed * 1000 - (arrival - lastArrival);
    }
    lastMicros = OptionalLong.of(micros);
    lastArrival = arrival;
    return new Moment(arrival + aheadOfArrival, SAMPLE_PERIOD);
  }
}
