/** Follow Me, a race to press the button of the LED that lights. It touches only the game API. */
@NullMarked
package arcade.games.followme;

import org.jspecify.annotations.NullMarked;
