package arcade.host.board.transport;

import java.util.Optional;

/** A cable to a board. All calls, in both directions, are made on the scheduler. */
public interface Transport {
  /** The speed of StandardFirmata. */
  int STANDARD_BAUD = 57_600;

  /** Hears from the board. */
  interface Receiver {
    void received(byte[] bytes, long arrival);

    /** The port is gone, and has been closed. */
    void unplugged();
  }

  /**
   * Opens the port, which resets most boards. After an unplug it looks for the board afresh.
   *
   * @throws arcade.host.base.text.Problem if there is no such port, or it cannot be had
   */
  void open(Receiver receiver);

  /** Returns the port that was opened last. */
  Port port();

  /** Returns a warning if other programs have the port open too, as they can without a lock. */
  default Optional<String> rivals() {
    return Optional.empty();
  }

  int baud();

  /** Changes the speed without reopening the port. */
  void baud(int baud);

  /** Sends bytes without waiting. They are dropped if the port is closed. */
  void write(byte[] bytes);

  /** Closes the port, discarding what is unsent. */
  void close();

  /** Returns the nanoseconds that a byte takes at a speed: a start bit, eight, and a stop bit. */
  static long byteTime(int baud) {
    return Math.round(10e9 / baud);
  }
}
