/** Active and passive buzzers. */
@NullMarked
package arcade.host.kinds.buzzer;

import org.jspecify.annotations.NullMarked;
