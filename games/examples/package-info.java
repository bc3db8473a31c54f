/**
 * Games to read and copy. Each is one file that touches only the game API, with its test beside it.
 */
@NullMarked
package arcade.examples;

import org.jspecify.annotations.NullMarked;
