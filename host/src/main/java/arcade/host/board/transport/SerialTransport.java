package arcade.host.board.transport;

import arcade.host.base.time.Scheduler;
import com.fazecast.jSerialComm.SerialPort;
import com.fazecast.jSerialComm.SerialPortInvalidPortException;
import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A real serial port. One thread reads and stamps, and another writes, so that a port that has
 * stopped draining cannot hold up the scheduler.
 */
public final class SerialTransport implements Transport {
  private static final int READ_TIMEOUT_MS = 100;

  private final Scheduler scheduler;
  private final PortTracker tracker;
  private int baud;
  private @Nullable Open open;

  private record Open(SerialPort serial, ExecutorService writer) {}

  public SerialTransport(Scheduler scheduler, String path, int baud) {
    this.scheduler = scheduler;
    this.tracker = new PortTracker(path);
    this.baud = baud;
  }

  @Override
  public void open(Receiver receiver) {
    List<Port> ports = Ports.list();
    String path = tracker.whereNow(ports);
    SerialPort serial = find(path);
    serial.setBaudRate(baud);
    serial.setComPortTimeouts(SerialPort.TIMEOUT_READ_SEMI_BLOCKING, READ_TIMEOUT_MS, 0);
    if (!serial.openPort(0)) {
      boolean windows = System.getProperty("os.name", "").startsWith("Windows");
      throw OpenFailure.of(path, serial.getLastErrorCode(), windows);
    }
    tracker.opened(path, Ports.pathOf(serial), ports);
    var opened =
        new Open(serial, Executors.newSingleThreadExecutor(task -> daemon(task, "serial-out")));
    open = opened;
    daemon(() -> read(opened, receiver), "serial-in").start();
  }

  private static SerialPort find(String path) {
    // jSerialComm would try a missing path's last word under /dev, and so open some other device.
    if (path.contains("/") && !new File(path).exists()) {
      throw OpenFailure.missing(path);
    }
    try {
      return SerialPort.getCommPort(path);
    } catch (SerialPortInvalidPortException e) {
      throw OpenFailure.missing(path);
    }
  }

  private void read(Open from, Receiver receiver) {
    byte[] buffer = new byte[1024];
    int count;
    while ((count = from.serial().readBytes(buffer, buffer.length)) >= 0) {
      long arrival = scheduler.now();
      if (count > 0) {
        byte[] bytes = Arrays.copyOf(buffer, count);
        postWhileOpen(from, () -> receiver.received(bytes, arrival));
      }
    }
    postWhileOpen(
        from,
        () -> {
          close();
          receiver.unplugged();
        });
  }

  private void postWhileOpen(Open from, Runnable action) {
    scheduler.post(
        () -> {
          if (from.equals(open)) {
            action.run();
          }
        });
  }

  @Override
  public Port port() {
    return tracker.port();
  }

  @Override
  public Optional<String> rivals() {
    return Holders.of(port().path())
        .map(
            "The port is also in use by another program, %s, which may be taking the board's answers. Close it."
                ::formatted);
  }

  @Override
  public int baud() {
    return baud;
  }

  @Override
  public void baud(int newBaud) {
    baud = newBaud;
    withPort(serial -> serial.setBaudRate(newBaud));
  }

  @Override
  public void write(byte[] bytes) {
    withPort(serial -> serial.writeBytes(bytes, bytes.length));
  }

  private void withPort(Consumer<SerialPort> action) {
    Open to = open;
    if (to != null) {
      to.writer().execute(() -> action.accept(to.serial()));
    }
  }

  @Override
  public void close() {
    Open closing = open;
    open = null;
    if (closing == null) {
      return;
    }
    closing.writer().shutdownNow();
    // A driver may hang in close while its device does not drain.
    Thread closer = daemon(closing.serial()::closePort, "serial-close");
    closer.start();
    try {
      closer.join(2L * READ_TIMEOUT_MS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static Thread daemon(Runnable task, String name) {
    var thread = new Thread(task, name);
    thread.setDaemon(true);
    return thread;
  }
}
