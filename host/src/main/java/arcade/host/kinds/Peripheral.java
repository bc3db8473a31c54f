package arcade.host.kinds;

import arcade.host.hardware.diagnostics.Testable;
import arcade.host.hardware.drivers.Drivable;
import arcade.host.hardware.loopback.Fakeable;
import arcade.host.hardware.wiring.Wirable;

/** All that a part must be. Implement this, and the compiler asks for each piece. */
public interface Peripheral extends Drivable, Fakeable, Wirable, Testable {}
