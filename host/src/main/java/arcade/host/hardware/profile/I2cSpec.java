package arcade.host.hardware.profile;

import java.util.List;
import java.util.OptionalInt;

/** A part on the I2C bus. */
public interface I2cSpec extends PartSpec {
  /** Returns the address that the profile gives, if it gives one. */
  OptionalInt address();

  /** Returns the addresses that such parts are sold with, the commonest first. */
  List<Integer> usualAddresses();

  /** Returns where to look for it. */
  default List<Integer> addresses() {
    return address().isPresent() ? List.of(address().getAsInt()) : usualAddresses();
  }

  @Override
  default List<PinUse> uses() {
    return List.of();
  }
}
