package arcade.host.board.transport;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** The sending side of an open port, which knows its speed and when its bytes will have left. */
final class OpenPort {
  /** macOS sets a rate above this by a call of its own, which a second such rate can spoil. */
  private static final int FASTEST_ORDINARY_BAUD = 230_400;

  /** Time for bytes that the system has let go to cross USB and the bridge. */
  private static final long USB_DELAY = TimeUnit.MILLISECONDS.toNanos(3);

  private static final long LONGEST_DRAIN = TimeUnit.MILLISECONDS.toNanos(500);

  private final SerialDriver.Device device;
  private int baud;
  private long emptyAt = System.nanoTime();

  OpenPort(SerialDriver.Device device, int baud) {
    this.device = device;
    this.baud = baud;
  }

  int baud() {
    return baud;
  }

  void write(byte[] bytes) {
    long now = System.nanoTime();
    emptyAt = now + Math.max(0, emptyAt - now) + bytes.length * Transport.byteTime(baud);
    device.write(bytes);
  }

  /** Changes the speed once all written bytes have left, or keeps the old one if it is refused. */
  boolean changeBaud(int wanted) {
    if (wanted == baud) {
      return true;
    }
    drain();
    if (set(baud, wanted)) {
      baud = wanted;
      return true;
    }
    // A refused rate can leave the port at any speed.
    set(wanted, baud);
    return false;
  }

  private boolean set(int from, int to) {
    if (Math.min(from, to) > FASTEST_ORDINARY_BAUD) {
      device.baud(Transport.STANDARD_BAUD);
    }
    return device.baud(to);
  }

  /** The system's count leaves out what the bridge holds, so the clock is asked too. */
  private void drain() {
    long giveUp = System.nanoTime() + LONGEST_DRAIN;
    while (System.nanoTime() - emptyAt < USB_DELAY
        || (device.unsent() > 0 && System.nanoTime() - giveUp < 0)) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
    }
  }
}
