package arcade.host.base.time;

import java.time.Duration;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A thread that does, in order, the jobs that would block the scheduler. */
public final class Worker implements AutoCloseable {
  private static final int BACKLOG = 20_000;

  /** A job that is stuck, as on a full pipe, must not keep arcade from ending. */
  private static final Duration LAST_JOBS = Duration.ofSeconds(1);

  private final Scheduler scheduler;
  private final ThreadPoolExecutor thread;

  public Worker(String name, Scheduler scheduler) {
    this.scheduler = scheduler;
    thread =
        new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(BACKLOG),
            jobs -> {
              var daemon = new Thread(jobs, name);
              daemon.setDaemon(true);
              return daemon;
            });
  }

  /**
   * Adds a job, and returns false if too many are waiting or the worker is closed. What the job
   * throws is thrown on the scheduler.
   */
  public boolean offer(Runnable job) {
    try {
      thread.execute(() -> run(job));
      return true;
    } catch (RejectedExecutionException full) {
      return false;
    }
  }

  /** Adds a job, whose result is passed on by a task of the scheduler. */
  public <T> void fetch(Supplier<T> job, Consumer<T> then) {
    offer(
        () -> {
          T result = job.get();
          scheduler.post(() -> then.accept(result));
        });
  }

  private void run(Runnable job) {
    try {
      job.run();
    } catch (RuntimeException failure) {
      scheduler.post(
          () -> {
            throw failure;
          });
    }
  }

  /** Waits a little for the jobs that are left. */
  @Override
  public void close() {
    thread.shutdown();
    try {
      thread.awaitTermination(LAST_JOBS.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
