package arcade.host.hardware.drivers;

import arcade.host.hardware.profile.PartSpec;

/** A part that the host can drive. */
public interface Drivable extends PartSpec {
  /** Returns the object of its {@link #api}. If that is a {@link Driver}, it is added as one. */
  Object drive(Drivers drivers);

  /** Returns whether its traffic fills the link, so that others should poll less. */
  default boolean hasSlowBus() {
    return false;
  }
}
