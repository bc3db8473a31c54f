package arcade.host.base.time;

import java.time.Duration;
import java.time.Instant;

/** The scheduler on a clock that jumps from one task to the next, so that waiting costs nothing. */
public final class VirtualScheduler extends Scheduler {
  private long now;
  private Duration slept = Duration.ZERO;

  @Override
  public long now() {
    return now;
  }

  @Override
  public Instant timeOfDay() {
    return Instant.EPOCH.plusNanos(now).plus(slept);
  }

  /** Lets time pass with no task run, as when the process is stopped or starved. */
  public void stall(Duration time) {
    now += time.toNanos();
  }

  /** Moves the time of day alone, as when the computer is suspended. */
  public void suspend(Duration time) {
    slept = slept.plus(time);
  }

  @Override
  void idleUntil(long time) {
    if (time == Long.MAX_VALUE) {
      throw new IllegalStateException("waiting for ever: nothing is scheduled");
    }
    now = time;
  }

  @Override
  void wake() {}
}
