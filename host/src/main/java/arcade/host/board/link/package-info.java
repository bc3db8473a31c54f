/**
 * Firmata over a transport: the handshake, pin state, what is sent first, markers and the round
 * trip. {@link arcade.host.board.link.Link} lasts the whole run, and makes a new {@link
 * arcade.host.board.link.Connection} each time the board answers. It knows nothing of parts or
 * games.
 */
@NullMarked
package arcade.host.board.link;

import org.jspecify.annotations.NullMarked;
