/**
 * The bytes of Firmata and of ArcadeFirmata's additions, which both ends of the cable must agree
 * on. It keeps no state about a board, and touches no other room.
 */
@NullMarked
package arcade.host.board.firmata;

import org.jspecify.annotations.NullMarked;
