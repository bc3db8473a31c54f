package arcade.host.hardware.profile;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;

/** A part on the I2C bus. */
public interface I2cSpec extends PartSpec {
  /** Returns the address that the profile gives, if it gives one. */
  OptionalInt address();

  /** Returns the addresses that such parts are sold with, the commonest first. */
  List<Integer> usualAddresses();

  /**
   * Returns the cause and remedy, if its chip gives away that the profile is wrong about it.
   *
   * @param exchange writes a byte to the chip, and returns one read back
   */
  default Optional<String> mismatch(IntUnaryOperator exchange) {
    return Optional.empty();
  }

  /** Returns whether its chip is made for an I2C clock of 400 kHz. */
  boolean allowsFastI2c();

  /** Returns what else to try if nothing at all answers on the bus. */
  String alternative();

  /** Returns where to look for it: never where the profile says that another part is. */
  default List<Integer> addresses(List<? extends PartSpec> beside) {
    if (address().isPresent()) {
      return List.of(address().getAsInt());
    }
    var free = new ArrayList<>(usualAddresses());
    for (PartSpec part : beside) {
      if (part instanceof I2cSpec other) {
        other.address().ifPresent(named -> free.remove((Integer) named));
      }
    }
    return free;
  }

  @Override
  default List<PinUse> uses() {
    return List.of();
  }
}
