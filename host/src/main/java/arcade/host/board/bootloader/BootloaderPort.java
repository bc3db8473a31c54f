package arcade.host.board.bootloader;

import static java.time.Duration.ofSeconds;

import arcade.host.base.text.Problem;
import arcade.host.base.time.Scheduler;
import arcade.host.board.transport.Port;
import arcade.host.board.transport.Transport;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;

/** A port for questions and answers. It waits by running the scheduler: use it outside any task. */
public final class BootloaderPort implements AutoCloseable {
  private static final Duration ANSWER = ofSeconds(2);

  private final Scheduler scheduler;
  private final Transport transport;
  private final Deque<Byte> received = new ArrayDeque<>();
  private boolean open;

  public BootloaderPort(Scheduler scheduler, Transport transport) {
    this.scheduler = scheduler;
    this.transport = transport;
  }

  /** Opens the port afresh, which resets the board. */
  void reopen(int baud) {
    close();
    transport.baud(baud);
    transport.open(
        new Transport.Receiver() {
          @Override
          public void opened() {
            open = true;
          }

          @Override
          public void received(byte[] bytes, long arrival) {
            received.addAll(List.of(ArrayUtils.toObject(bytes)));
          }

          @Override
          public void unplugged() {
            throw failure();
          }
        });
    scheduler.runUntil(() -> open);
  }

  Port port() {
    return transport.port();
  }

  void pause(Duration time) {
    scheduler.runFor(time);
  }

  /** Forgets what has come so far, and sends. */
  void send(byte[] bytes) {
    received.clear();
    transport.write(bytes);
  }

  /** Returns the next bytes, if so many come in time. */
  Optional<byte[]> poll(int count, Duration patience) {
    if (!scheduler.runUntil(() -> received.size() >= count, patience)) {
      return Optional.empty();
    }
    byte[] bytes = new byte[count];
    IntStream.range(0, count).forEach(i -> bytes[i] = received.remove());
    return Optional.of(bytes);
  }

  byte[] take(int count) {
    return poll(count, ANSWER).orElseThrow(this::failure);
  }

  Problem failure() {
    return Problem.noBoard(
        "The board on "
            + port().path()
            + " stopped answering. Its bootloader is unharmed: check the cable, and run this again.");
  }

  @Override
  public void close() {
    open = false;
    transport.close();
  }
}
