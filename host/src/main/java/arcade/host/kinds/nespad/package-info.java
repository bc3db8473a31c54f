/** NES pads, read through their shift registers. */
@NullMarked
package arcade.host.kinds.nespad;

import org.jspecify.annotations.NullMarked;
