/**
 * What the drivers of all kinds share. A driver has pins and chip commands on one side and the game
 * API on the other. {@link arcade.host.hardware.drivers.Peripherals} holds those of a profile.
 * Drivers remember what the game wants, so that a board that comes back can be set up as it was.
 * They touch the link alone.
 */
@NullMarked
package arcade.host.hardware.drivers;

import org.jspecify.annotations.NullMarked;
