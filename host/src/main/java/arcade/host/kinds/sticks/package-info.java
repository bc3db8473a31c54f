/** Analog joysticks, with their buttons. */
@NullMarked
package arcade.host.kinds.sticks;

import org.jspecify.annotations.NullMarked;
