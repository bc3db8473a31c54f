package arcade.host.board.transport;

import java.util.List;

/** The operating system's side of serial ports. Any call may block. */
interface SerialDriver {
  /** An open port, with DTR raised. */
  interface Device {
    /** Returns the system's own path for the port, with links followed. */
    String path();

    /** Waits briefly for bytes, and returns how many came, or -1 once the port is gone. */
    int read(byte[] buffer);

    void write(byte[] bytes);

    /** Returns how many written bytes the system still holds. */
    int unsent();

    /** Changes the speed at once, and returns whether the driver says that it did. */
    boolean baud(int baud);

    void close();
  }

  /** Returns the ports under all their names. */
  List<Port> ports();

  /**
   * Opens a port.
   *
   * @throws arcade.host.base.text.Problem if there is no such port, or it cannot be had
   */
  Device open(String path, int baud);
}
