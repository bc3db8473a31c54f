package arcade.host.play.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.host.base.time.Scheduler;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/**
 * Takes over {@code System.out} and {@code System.err}, so that what a game prints cannot spoil the
 * terminal's picture.
 */
public final class PrintedLines implements AutoCloseable {
  private static final int LONGEST_LINE_BYTES = 1000;
  private static final int BACKLOG = 1000;

  private final PrintStream out = System.out;
  private final PrintStream err = System.err;
  private final Scheduler scheduler;
  private final Consumer<String> listener;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private final Deque<String> waiting = new ArrayDeque<>();

  /** The listener is given each line on the scheduler. In a flood it gets only the latest. */
  public PrintedLines(Scheduler scheduler, Consumer<String> listener) {
    this.scheduler = scheduler;
    this.listener = listener;
    var stream =
        new PrintStream(
            new OutputStream() {
              @Override
              public void write(int value) {
                take(value);
              }
            },
            true,
            UTF_8);
    System.setOut(stream);
    System.setErr(stream);
  }

  private synchronized void take(int value) {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("the game has been stopped");
    } else if (value == '\n') {
      endLine();
    } else if (value != '\r' && line.size() < LONGEST_LINE_BYTES) {
      line.write(value);
    }
  }

  private synchronized void endLine() {
    if (waiting.isEmpty()) {
      scheduler.post(this::deliver);
    } else if (waiting.size() == BACKLOG) {
      waiting.removeFirst();
    }
    waiting.addLast(line.toString(UTF_8).replace("\t", "    "));
    line.reset();
  }

  private synchronized void deliver() {
    waiting.forEach(listener);
    waiting.clear();
  }

  /** Passes on what is left, and gives the streams back. Call it on the scheduler's thread. */
  @Override
  public synchronized void close() {
    System.setOut(out);
    System.setErr(err);
    if (line.size() > 0) {
      endLine();
    }
    deliver();
  }
}
