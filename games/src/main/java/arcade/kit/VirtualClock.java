package arcade.kit;

import arcade.api.Timer;
import java.time.Duration;
import java.util.Comparator;
import java.util.PriorityQueue;

/** Virtual time. Calls that are due together are made in the order they were asked for. */
final class VirtualClock {
  private record Call(Duration due, long serial, Runnable action) {}

  private final PriorityQueue<Call> calls =
      new PriorityQueue<>(Comparator.comparing(Call::due).thenComparingLong(Call::serial));
  private Duration now = Duration.ZERO;
  private long serial;

  Duration now() {
    return now;
  }

  Timer after(Duration delay, Runnable action) {
    var call = new Call(delay.isNegative() ? now : now.plus(delay), serial++, action);
    calls.add(call);
    return () -> calls.remove(call);
  }

  /** Runs on to the next instant at which something is due, or to the limit if that is sooner. */
  void stepToward(Duration limit) {
    Call next = calls.peek();
    now = next == null || next.due().compareTo(limit) > 0 ? limit : next.due();
    settle();
  }

  /** Makes every call that is due now. */
  void settle() {
    while (!calls.isEmpty() && calls.element().due().equals(now)) {
      calls.remove().action().run();
    }
  }
}
