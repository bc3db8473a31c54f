package arcade.host.base.time;

import arcade.api.Timer;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** At most one pending task: setting the alarm again calls off the last one. */
public final class Alarm implements Timer {
  private final Scheduler scheduler;
  private @Nullable Timer pending;

  public Alarm(Scheduler scheduler) {
    this.scheduler = scheduler;
  }

  public void after(Duration delay, Runnable action) {
    at(scheduler.now() + delay.toNanos(), action);
  }

  public void at(long time, Runnable action) {
    cancel();
    pending =
        scheduler.at(
            time,
            () -> {
              pending = null;
              action.run();
            });
  }

  public boolean isSet() {
    return pending != null;
  }

  @Override
  public void cancel() {
    if (pending != null) {
      pending.cancel();
      pending = null;
    }
  }
}
