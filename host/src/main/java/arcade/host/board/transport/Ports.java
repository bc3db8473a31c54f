package arcade.host.board.transport;

import com.fazecast.jSerialComm.SerialPort;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The computer's serial ports. Listing them opens none. */
public final class Ports {
  private Ports() {}

  /** Returns the ports that are there now, as {@link #ranked}. */
  public static List<Port> list() {
    return ranked(Arrays.stream(SerialPort.getCommPorts()).map(Ports::describe).toList());
  }

  /** Puts Arduinos first and their usual clones next, and drops macOS's other names for a port. */
  public static List<Port> ranked(List<Port> ports) {
    return ports.stream()
        .filter(port -> ports.stream().noneMatch(other -> isAlias(port, other)))
        .sorted(
            Comparator.comparing((Port port) -> port.usb().filter(Port.Usb::isArduino).isEmpty())
                .thenComparing(port -> port.likelyBoard().isEmpty())
                // COM3 comes before COM10.
                .thenComparing(port -> port.path().replaceFirst("\\d+$", ""))
                .thenComparing(port -> port.path().length())
                .thenComparing(Port::path))
        .toList();
  }

  /** macOS has a tty.* beside each cu.*, and a chip maker's driver adds a name beside Apple's. */
  private static boolean isAlias(Port port, Port of) {
    return (port.path().startsWith("/dev/tty.")
            && of.path().equals(port.path().replace("/dev/tty.", "/dev/cu.")))
        || (port.path().matches("/dev/cu\\.(wchusbserial|SLAB_USBtoUART).*")
            && of.path().matches("/dev/cu\\.usb(serial|modem).*")
            && port.usb().equals(of.usb()));
  }

  /** Returns the path by which users know a port: COM3 rather than \\.\COM3. */
  static String pathOf(SerialPort port) {
    return port.getSystemPortPath().replace("\\\\.\\", "");
  }

  private static Port describe(SerialPort port) {
    String serial = Objects.requireNonNullElse(port.getSerialNumber(), "");
    var usb = new Port.Usb(port.getVendorID(), port.getProductID(), serial.replace("Unknown", ""));
    return new Port(
        pathOf(port),
        port.getPortDescription(),
        true,
        usb.vendor() > 0 ? Optional.of(usb) : Optional.empty());
  }
}
