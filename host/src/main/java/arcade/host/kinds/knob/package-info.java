/** Potentiometers that steer, with their buttons. */
@NullMarked
package arcade.host.kinds.knob;

import org.jspecify.annotations.NullMarked;
