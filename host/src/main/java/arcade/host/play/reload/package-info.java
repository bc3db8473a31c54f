/**
 * Plays a one-file game afresh each time that it is saved. It reaches the board through a session
 * alone.
 */
@NullMarked
package arcade.host.play.reload;

import org.jspecify.annotations.NullMarked;
