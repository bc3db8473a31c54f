package arcade.host.base.time;

import arcade.api.Timer;
import java.time.Duration;
import java.time.Instant;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;

/**
 * Runs tasks one at a time, in order of their times. No task may block. Other threads may only
 * {@link #post} and read the clock.
 */
public abstract class Scheduler {
  private final TreeSet<Task> tasks = new TreeSet<>();
  private long serial;

  private record Task(long due, long serial, Runnable action) implements Comparable<Task> {
    @Override
    public int compareTo(Task other) {
      return due == other.due ? Long.compare(serial, other.serial) : Long.compare(due, other.due);
    }
  }

  /** Returns the time in nanoseconds since this scheduler was made. */
  public abstract long now();

  /** Returns the time of day, which unlike {@link #now} also moves while the computer sleeps. */
  public abstract Instant timeOfDay();

  /** Lets time pass until then, or until {@link #wake} is called. */
  abstract void idleUntil(long time);

  abstract void wake();

  public final Timer at(long time, Runnable action) {
    Task task;
    synchronized (tasks) {
      task = new Task(time, serial++, action);
      tasks.add(task);
    }
    return () -> {
      synchronized (tasks) {
        tasks.remove(task);
      }
    };
  }

  public final Timer after(Duration delay, Runnable action) {
    return at(now() + delay.toNanos(), action);
  }

  /** Runs an action over and over, a period after each run. */
  public final Timer every(Duration period, Runnable action) {
    var alarm = new Alarm(this);
    alarm.after(
        period,
        new Runnable() {
          @Override
          public void run() {
            alarm.after(period, this);
            action.run();
          }
        });
    return alarm;
  }

  /** Runs an action as soon as those already due have run. Safe from any thread. */
  public final void post(Runnable action) {
    at(now(), action);
    wake();
  }

  /** Runs tasks on this thread until the condition holds. A task's exception ends the run. */
  public final void runUntil(BooleanSupplier done) {
    run(done, Long.MAX_VALUE);
  }

  /** Runs tasks until the condition holds or the time is up, and returns whether it holds. */
  public final boolean runUntil(BooleanSupplier done, Duration limit) {
    return run(done, now() + limit.toNanos());
  }

  public final void runFor(Duration time) {
    runUntil(() -> false, time);
  }

  /** Returns how many tasks are waiting. */
  public final int backlog() {
    synchronized (tasks) {
      return tasks.size();
    }
  }

  private boolean run(BooleanSupplier done, long end) {
    while (!done.getAsBoolean()) {
      long now = now();
      long next;
      Task due = null;
      synchronized (tasks) {
        next = tasks.isEmpty() ? Long.MAX_VALUE : tasks.first().due();
        if (next <= Math.min(now, end)) {
          due = tasks.pollFirst();
        }
      }
      if (due != null) {
        due.action().run();
      } else if (now >= end) {
        return false;
      } else {
        idleUntil(Math.min(next, end));
      }
    }
    return true;
  }
}
