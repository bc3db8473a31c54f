/** Reaction, which measures one or two people's reaction times. It touches only the game API. */
@NullMarked
package arcade.games.reaction;

import org.jspecify.annotations.NullMarked;
