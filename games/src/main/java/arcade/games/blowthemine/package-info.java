/** Blow the Mine, a hunt for two hidden mines among seven LEDs. It touches only the game API. */
@NullMarked
package arcade.games.blowthemine;

import org.jspecify.annotations.NullMarked;
