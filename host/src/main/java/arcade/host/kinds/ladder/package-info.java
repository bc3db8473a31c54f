/** Buttons that share one analog pin through a ladder of resistors. */
@NullMarked
package arcade.host.kinds.ladder;

import org.jspecify.annotations.NullMarked;
