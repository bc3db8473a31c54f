/**
 * Runs games on one thread: their options and timers, RESET, the pause while the link is lost, and
 * the event log. It reaches the board through {@link arcade.host.hardware.drivers.Peripherals}
 * alone.
 */
@NullMarked
package arcade.host.play.session;

import org.jspecify.annotations.NullMarked;
