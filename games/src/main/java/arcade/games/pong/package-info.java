/**
 * Pong, with its menus. It touches only the game API, and so knows neither the kind of pad nor the
 * kind of screen.
 */
@NullMarked
package arcade.games.pong;

import org.jspecify.annotations.NullMarked;
