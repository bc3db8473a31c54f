package arcade.host.base.time;

import java.time.Instant;
import java.util.concurrent.locks.LockSupport;

/** The scheduler on the computer's clock. Run it on the thread that made it. */
public final class RealScheduler extends Scheduler {
  static {
    // Windows wakes a parked thread only every 15.6 ms, unless some thread of the process is in a
    // sleep that is no multiple of 10 ms. Pacing the wire needs 1 ms.
    if (System.getProperty("os.name", "").startsWith("Windows")) {
      var sleeper = new Thread(RealScheduler::sleepForEver, "fine-timer");
      sleeper.setDaemon(true);
      sleeper.start();
    }
  }

  private final long origin = System.nanoTime();
  private final Thread runner = Thread.currentThread();

  @Override
  public long now() {
    return System.nanoTime() - origin;
  }

  @Override
  public Instant timeOfDay() {
    return Instant.now();
  }

  @Override
  void idleUntil(long time) {
    LockSupport.parkNanos(time - now());
  }

  @Override
  void wake() {
    LockSupport.unpark(runner);
  }

  private static void sleepForEver() {
    try {
      Thread.sleep(Integer.MAX_VALUE);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
