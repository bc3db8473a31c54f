package arcade.host.sim;

import com.fazecast.jSerialComm.SerialPort;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A serial port for tests that speak in bytes, each an int from 0 to 255. */
public final class RawPort implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(15);
  private static final int REPORT_VERSION = 0xF9;
  private static final int VERSION_LENGTH = 3;

  private final SerialPort port;

  private RawPort(SerialPort port) {
    this.port = port;
  }

  /** Opens a board's port at Firmata's 57,600 baud. */
  public static RawPort open(SimulatedBoard board) {
    return open(board, 57_600);
  }

  /** Opens a board's port, and waits until the board has noticed. */
  public static RawPort open(SimulatedBoard board, int baud) {
    SerialPort port = SerialPort.getCommPort(board.port());
    port.setBaudRate(baud);
    port.setComPortTimeouts(
        SerialPort.TIMEOUT_READ_SEMI_BLOCKING | SerialPort.TIMEOUT_WRITE_BLOCKING, 100, 0);
    if (!port.openPort(0)) {
      throw new IllegalStateException(board.port() + ": error " + port.getLastErrorCode());
    }
    board.runFor(Duration.ofMillis(1));
    return new RawPort(port);
  }

  static byte[] signed(int... values) {
    byte[] bytes = new byte[values.length];
    for (int i = 0; i < values.length; i++) {
      bytes[i] = (byte) values[i];
    }
    return bytes;
  }

  static List<Integer> unsigned(byte[] bytes) {
    return IntStream.range(0, bytes.length).mapToObj(i -> Byte.toUnsignedInt(bytes[i])).toList();
  }

  /** Changes the rate of the open port. */
  public void baud(int baud) {
    if (!port.setBaudRate(baud)) {
      throw new IllegalStateException("The port refuses " + baud + " baud.");
    }
  }

  /** Sends bytes in one write. */
  public void send(int... bytes) {
    if (port.writeBytes(signed(bytes), bytes.length) != bytes.length) {
      throw new IllegalStateException("The port is gone.");
    }
  }

  /** Reads byte by byte until those read by this call satisfy a condition, and returns them. */
  public List<Integer> readUntil(Predicate<List<Integer>> enough) {
    Instant deadline = Instant.now().plus(PATIENCE);
    var received = new ArrayList<Integer>();
    byte[] next = new byte[1];
    while (!enough.test(Collections.unmodifiableList(received))) {
      int count = port.readBytes(next, 1);
      if (count < 0) {
        throw new IllegalStateException("The port is gone.");
      }
      if (Instant.now().isAfter(deadline)) {
        throw new AssertionError("The board sent only " + received);
      }
      if (count > 0) {
        received.add(Byte.toUnsignedInt(next[0]));
      }
    }
    return received;
  }

  /** Reads so many bytes. */
  public List<Integer> read(int count) {
    return readUntil(received -> received.size() == count);
  }

  /** Reads up to and including a byte. */
  public List<Integer> readThrough(int last) {
    return readUntil(received -> !received.isEmpty() && received.get(received.size() - 1) == last);
  }

  /**
   * Sends bytes and then a version query, and returns all that came before its reply. By then
   * Firmata has obeyed them.
   */
  public List<Integer> exchange(int... bytes) {
    send(IntStream.concat(IntStream.of(bytes), IntStream.of(REPORT_VERSION)).toArray());
    List<Integer> received = readThrough(REPORT_VERSION);
    read(VERSION_LENGTH - 1);
    return received.subList(0, received.size() - 1);
  }

  @Override
  public void close() {
    port.closePort();
  }
}
