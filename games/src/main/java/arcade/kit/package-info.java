/**
 * Tests a game without a board, on a virtual clock. Start at {@link arcade.kit.TestTable}.
 *
 * <p>The kit touches only the game API, and works with any test framework or none.
 */
@NullMarked
package arcade.kit;

import org.jspecify.annotations.NullMarked;
