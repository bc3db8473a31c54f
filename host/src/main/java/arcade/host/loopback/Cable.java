package arcade.host.loopback;

import arcade.host.text.Problem;
import arcade.host.time.Scheduler;
import arcade.host.transport.Port;
import arcade.host.transport.Transport;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The cable between the host and the fake board. */
final class Cable implements Transport {
  private final Scheduler scheduler;
  private final Line down;
  private final Line up;
  private Consumer<byte[]> board = bytes -> {};
  private @Nullable Receiver host;
  private boolean pluggedIn = true;
  private int baud = STANDARD_BAUD;

  Cable(Scheduler scheduler) {
    this.scheduler = scheduler;
    down = new Line(scheduler, 1);
    up = new Line(scheduler, 2);
  }

  void connect(Consumer<byte[]> toBoard) {
    board = toBoard;
  }

  void delay(Duration toBoard, Duration toHost, Duration jitter) {
    down.delay(toBoard, jitter);
    up.delay(toHost, jitter);
  }

  Duration delayDown() {
    return down.delay();
  }

  boolean isPluggedIn() {
    return pluggedIn;
  }

  void plug(boolean in) {
    pluggedIn = in;
    Receiver left = host;
    if (!in && left != null) {
      close();
      left.unplugged();
    }
  }

  void toHost(byte[] bytes) {
    up.send(
        bytes,
        message -> {
          if (host != null && baud == STANDARD_BAUD) {
            host.received(message, scheduler.now());
          }
        });
  }

  @Override
  public void open(Receiver receiver) {
    if (!pluggedIn) {
      throw Problem.noBoard("The loopback is unplugged.");
    }
    host = receiver;
  }

  @Override
  public Port port() {
    return Port.unlisted("loopback");
  }

  @Override
  public int baud() {
    return baud;
  }

  @Override
  public void baud(int newBaud) {
    baud = newBaud;
  }

  @Override
  public void write(byte[] bytes) {
    if (host != null && baud == STANDARD_BAUD) {
      down.send(bytes, board);
    }
  }

  @Override
  public void close() {
    host = null;
    down.cut();
    up.cut();
  }
}
