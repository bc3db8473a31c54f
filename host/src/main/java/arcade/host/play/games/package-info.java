/**
 * Finds, compiles, loads and tests games, and names the place of a fault in one. It knows no board.
 */
@NullMarked
package arcade.host.play.games;

import org.jspecify.annotations.NullMarked;
