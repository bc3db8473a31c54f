package arcade.host.board.transport;

import java.util.Comparator;
import java.util.List;

/** The computer's serial ports. Listing them opens none. */
public final class Ports {
  private Ports() {}

  /** Returns the ports that are there now, as {@link #ranked}. */
  public static List<Port> list() {
    return ranked(new SystemDriver().ports());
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
}
