package arcade.host.board.transport;

import arcade.host.base.text.Problem;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A port that is opened before its transport is made, for that to take over. If the opening fails,
 * the transport's own attempt will say why. All its work is done on the thread that opens ports.
 */
public final class EarlyOpening implements AutoCloseable {
  private String path = "";
  private int baud;
  private SerialDriver.@Nullable Device device;

  private EarlyOpening() {}

  public static EarlyOpening none() {
    return new EarlyOpening();
  }

  public static EarlyOpening of(Supplier<Optional<String>> findPath, int baud) {
    var early = new EarlyOpening();
    SerialTransport.OPENER.execute(() -> early.open(findPath, baud));
    return early;
  }

  private void open(Supplier<Optional<String>> findPath, int wantedBaud) {
    try {
      path = findPath.get().orElse("");
      baud = wantedBaud;
      device = path.isEmpty() ? null : new SystemDriver().open(path, baud);
    } catch (Problem toldLater) {
      device = null;
    }
  }

  /** Hands the port over, once, if it is the one that is wanted. */
  Optional<SerialDriver.Device> take(String wantedPath, int wantedBaud) {
    if (!path.equals(wantedPath) || baud != wantedBaud) {
      letGo();
    }
    Optional<SerialDriver.Device> taken = Optional.ofNullable(device);
    device = null;
    return taken;
  }

  private void letGo() {
    if (device != null) {
      device.close();
      device = null;
    }
  }

  @Override
  public void close() {
    SerialTransport.OPENER.execute(this::letGo);
  }
}
