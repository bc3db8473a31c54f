/** Push buttons, in a row or as a pad. */
@NullMarked
package arcade.host.kinds.buttons;

import org.jspecify.annotations.NullMarked;
