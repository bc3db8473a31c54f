package arcade.host.hardware.profile;

import arcade.host.base.text.Problem;
import java.util.List;

/** A profile that was found, but cannot be used as it is. The message has a line for each fault. */
public final class BrokenProfile extends Problem {
  BrokenProfile(List<String> faults) {
    super(Kind.BAD_INPUT, String.join("\n", faults));
  }
}
