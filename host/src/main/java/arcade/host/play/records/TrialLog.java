package arcade.host.play.records;

import arcade.api.Event;
import arcade.host.base.time.Scheduler;
import arcade.host.play.session.SessionListener;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Adds each trial to a spreadsheet as it happens. */
public final class TrialLog implements SessionListener, AutoCloseable {
  private final TrialFile file;
  private final WriteQueue queue;

  public TrialLog(TrialFile file, Scheduler scheduler, Consumer<String> warn) {
    this.file = file;
    queue = new WriteQueue("trials", scheduler, warn);
  }

  @Override
  public void logged(Event event) {
    TimedTrial.of(event).ifPresent(trial -> queue.add(() -> file.add(trial)));
  }

  /** Returns what completes once the trials so far are in the file. */
  public CompletableFuture<?> written() {
    return queue.written();
  }

  @Override
  public void close() {
    queue.close();
  }
}
