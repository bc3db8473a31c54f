package arcade.host.transport;

import com.fazecast.jSerialComm.SerialPort;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The computer's serial ports. Listing them opens none. */
public final class Ports {
  private Ports() {}

  /** Returns the ports that are there now, as {@link #ranked}. */
  public static List<Port> list() {
    return ranked(Arrays.stream(SerialPort.getCommPorts()).map(Ports::describe).toList());
  }

  /** Puts Arduinos first and their usual clones next, and drops macOS's second name for a port. */
  public static List<Port> ranked(List<Port> ports) {
    Set<String> paths = ports.stream().map(Port::path).collect(Collectors.toSet());
    return ports.stream()
        .filter(
            port ->
                !port.path().startsWith("/dev/tty.")
                    || !paths.contains(port.path().replace("/dev/tty.", "/dev/cu.")))
        .sorted(
            Comparator.comparing((Port port) -> port.usb().filter(Port.Usb::isArduino).isEmpty())
                .thenComparing(port -> port.likelyBoard().isEmpty())
                .thenComparing(Port::path))
        .toList();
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
