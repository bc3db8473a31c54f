package arcade.host.board.transport;

import com.fazecast.jSerialComm.SerialPort;
import com.fazecast.jSerialComm.SerialPortInvalidPortException;
import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** This computer's serial ports, through jSerialComm. */
final class SystemDriver implements SerialDriver {
  private static final int READ_TIMEOUT_MS = 100;

  SystemDriver() {
    SerialLibrary.load();
  }

  private record SystemDevice(SerialPort serial) implements Device {
    @Override
    public String path() {
      return pathOf(serial);
    }

    @Override
    public int read(byte[] buffer) {
      return serial.readBytes(buffer, buffer.length);
    }

    @Override
    public void write(byte[] bytes) {
      serial.writeBytes(bytes, bytes.length);
    }

    @Override
    public int unsent() {
      return serial.bytesAwaitingWrite();
    }

    @Override
    public boolean baud(int baud) {
      return serial.setBaudRate(baud);
    }

    @Override
    public void close() {
      serial.closePort();
    }
  }

  @Override
  public List<Port> ports() {
    return Arrays.stream(SerialPort.getCommPorts()).map(SystemDriver::describe).toList();
  }

  @Override
  public Device open(String path, int baud) {
    SerialPort serial = find(path);
    serial.setBaudRate(baud);
    serial.setComPortTimeouts(SerialPort.TIMEOUT_READ_SEMI_BLOCKING, READ_TIMEOUT_MS, 0);
    if (!serial.openPort(0)) {

      throw OpenFailure.of(path, serial.getLastErrorCode(), SerialLibrary.WINDOWS);
    }
    return new SystemDevice(serial);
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

  /** Returns the path by which users know a port: COM3 rather than \\.\COM3. */
  private static String pathOf(SerialPort port) {
    return port.getSystemPortPath().replace("\\\\.\\", "");
  }

  private static Port describe(SerialPort port) {
    String serial = Objects.requireNonNullElse(port.getSerialNumber(), "");
    var usb = Port.Usb.reported(port.getVendorID(), port.getProductID(), serial);
    return new Port(
        pathOf(port),
        port.getPortDescription(),
        usb.vendor() > 0 ? Optional.of(usb) : Optional.empty());
  }
}
