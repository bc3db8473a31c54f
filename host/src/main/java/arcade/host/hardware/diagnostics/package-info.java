/**
 * What the steps of {@code doctor} and {@code selftest} are written with. It may use the drivers
 * and the link; the commands themselves are in {@code checks}.
 */
@NullMarked
package arcade.host.hardware.diagnostics;

import org.jspecify.annotations.NullMarked;
