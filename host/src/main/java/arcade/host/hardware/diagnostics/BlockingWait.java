package arcade.host.hardware.diagnostics;

import arcade.host.base.text.Problem;
import arcade.host.base.time.Scheduler;
import java.time.Duration;
import java.util.ArrayList;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Waits by running the scheduler, so the link lives on meanwhile. Use it outside any task. */
public final class BlockingWait {
  private final Scheduler scheduler;
  private final BooleanSupplier stopped;

  /** Once {@code stopped} holds, as after Ctrl-C, any wait ends the check. */
  public BlockingWait(Scheduler scheduler, BooleanSupplier stopped) {
    this.scheduler = scheduler;
    this.stopped = stopped;
  }

  public Scheduler scheduler() {
    return scheduler;
  }

  /** Returns whether the condition came to hold in time. */
  public boolean until(BooleanSupplier done, Duration limit) {
    boolean inTime = scheduler.runUntil(() -> stopped.getAsBoolean() || done.getAsBoolean(), limit);
    endIfStopped();
    return inTime;
  }

  public void until(BooleanSupplier done) {
    scheduler.runUntil(() -> stopped.getAsBoolean() || done.getAsBoolean());
    endIfStopped();
  }

  public void pause(Duration time) {
    until(() -> false, time);
  }

  /** Starts something that calls back, and returns what it calls back with. */
  public <T> T answer(Consumer<Consumer<T>> question) {
    var answers = new ArrayList<T>();
    question.accept(answers::add);
    until(() -> !answers.isEmpty());
    return answers.get(0);
  }

  private void endIfStopped() {
    if (stopped.getAsBoolean()) {
      throw new Problem(Problem.Kind.FAULT_FOUND, "Stopped before the end.");
    }
  }
}
