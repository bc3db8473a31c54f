/**
 * What a board shows between games: the menu, the records, and a call for the next players. These
 * are written against the game API, and reach the board through a session alone.
 */
@NullMarked
package arcade.host.play.cabinet;

import org.jspecify.annotations.NullMarked;
