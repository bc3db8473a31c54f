/**
 * A fake Firmata device. It takes the same bytes as a board, at the same speed, and feeds models of
 * the chips that a profile wires to it. It is a transport, and knows no driver and no game.
 */
@NullMarked
package arcade.host.hardware.loopback;

import org.jspecify.annotations.NullMarked;
