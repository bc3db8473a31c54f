/**
 * The one scheduler that runs game, drivers, link and loopback, on the real clock or a virtual one.
 * A {@code long} time anywhere in the host is nanoseconds on this clock. It touches no other room.
 */
@NullMarked
package arcade.host.base.time;

import org.jspecify.annotations.NullMarked;
