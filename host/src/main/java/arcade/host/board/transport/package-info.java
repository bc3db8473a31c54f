/**
 * Bytes to and from a board, stamped on arrival, and the serial ports that might lead to one. It
 * knows nothing of Firmata.
 */
@NullMarked
package arcade.host.board.transport;

import org.jspecify.annotations.NullMarked;
