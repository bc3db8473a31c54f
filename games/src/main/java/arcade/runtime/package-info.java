/**
 * What the host and the test kit must do alike when they run a game. It touches only the game API,
 * and is no part of it: a game has no use for these classes, and they may change.
 */
@NullMarked
package arcade.runtime;

import org.jspecify.annotations.NullMarked;
