/**
 * Arduino's bootloaders, and writing a sketch through them. It uses a transport, and knows nothing
 * of Firmata.
 */
@NullMarked
package arcade.host.board.bootloader;

import org.jspecify.annotations.NullMarked;
