package arcade.host.hardware.diagnostics;

import arcade.host.hardware.profile.PartSpec;

/** A part whose wiring can be checked. Its push buttons and its I2C address are checked for it. */
public interface Testable extends PartSpec {
  /** Does what {@code doctor} can, which may read pins but drive none. */
  void examine(DoctorContext doctor);

  /** Adds its steps to a self-test. */
  void selfTest(SelfTestContext test);
}
