/** LEDs, one to a pin. */
@NullMarked
package arcade.host.kinds.leds;

import org.jspecify.annotations.NullMarked;
