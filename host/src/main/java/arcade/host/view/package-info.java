/**
 * A session as people meet it: the picture that a terminal or a page draws, the keys that stand for
 * the loopback's buttons, and the demo's players. It stands above the session and the loopback.
 */
@NullMarked
package arcade.host.view;

import org.jspecify.annotations.NullMarked;
