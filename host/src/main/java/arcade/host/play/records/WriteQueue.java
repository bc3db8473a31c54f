package arcade.host.play.records;

import static java.time.Duration.ofMillis;

import arcade.host.base.text.Problem;
import arcade.host.base.time.Scheduler;
import arcade.host.base.time.Worker;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Writes to one file, in order, on a thread of its own. A write that fails is kept and tried again
 * with the next, and the failure is reported once. Call it on the scheduler.
 */
final class WriteQueue implements AutoCloseable {
  /** Others wait this long for a write, and no longer for a file that is locked or slow. */
  private static final Duration PATIENCE = ofMillis(900);

  private final Scheduler scheduler;
  private final Worker worker;
  private final Consumer<String> warn;
  private final Queue<Runnable> unwritten = new ConcurrentLinkedQueue<>();
  private final CompletableFuture<String> failure = new CompletableFuture<>();
  private CompletableFuture<?> latest = CompletableFuture.completedFuture(null);
  private boolean warned;

  WriteQueue(String name, Scheduler scheduler, Consumer<String> warn) {
    this.scheduler = scheduler;
    this.warn = warn;
    worker = new Worker(name, scheduler);
  }

  /** Adds a job that nothing waits for, and that is not tried again. */
  void prepare(Runnable job) {
    worker.offer(() -> attempt(job));
  }

  /** Adds a write, which throws a {@link Problem} if it fails. */
  void add(Runnable write) {
    var tried = new CompletableFuture<Boolean>();
    latest = tried.completeOnTimeout(false, PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
    unwritten.add(write);
    worker.offer(() -> tried.complete(catchUp()));
  }

  /**
   * Reads after the writes so far and, if none has failed, passes the result to the scheduler.
   * Returns what completes either way.
   */
  <T> CompletableFuture<?> fetch(Supplier<T> read, Consumer<T> then) {
    var tried = new CompletableFuture<Boolean>();
    Runnable job =
        () -> {
          T result = read.get();
          scheduler.post(() -> then.accept(result));
        };
    worker.offer(() -> tried.complete(catchUp() && attempt(job)));
    return tried;
  }

  /** Returns what completes once the writes so far have been tried. */
  CompletableFuture<?> written() {
    return latest;
  }

  private boolean catchUp() {
    while (!unwritten.isEmpty() && attempt(unwritten.element())) {
      unwritten.remove();
    }
    return unwritten.isEmpty();
  }

  private boolean attempt(Runnable job) {
    try {
      job.run();
      return true;
    } catch (Problem problem) {
      if (failure.complete(problem.getMessage() + " Play goes on without it.")) {
        scheduler.post(this::warnOnce);
      }
      return false;
    }
  }

  private void warnOnce() {
    if (failure.isDone() && !warned) {
      warned = true;
      warn.accept(failure.join());
    }
  }

  @Override
  public void close() {
    worker.offer(this::catchUp);
    worker.close();
    if (!unwritten.isEmpty()) {
      failure.complete("The last results may not have been saved: their file is locked or slow.");
    }
    warnOnce();
  }
}
