package arcade.host.sim;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** The real bootloaders, from Debian's Arduino core. */
public enum BootImage {
  /** An Uno's, and a new Nano's: STK500v1 at 115,200 baud. */
  OPTIBOOT,
  /** An old Nano's: STK500v1 at 57,600 baud. */
  ATMEGABOOT,
  /** A Mega's, at 115,200 baud. */
  STK500V2,
  /** The sketch starts at once, as on a board that was written with a programmer. */
  NONE;

  Optional<Path> file() {
    return this == NONE
        ? Optional.empty()
        : Optional.of(Simulator.built("bootloaders/" + name().toLowerCase(Locale.ROOT) + ".hex"));
  }
}
