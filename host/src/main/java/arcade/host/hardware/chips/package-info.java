/**
 * Models of the chips that a profile can wire to a board, written from their datasheets. They take
 * pin levels and bus bytes, and know nothing of the drivers that send them.
 */
@NullMarked
package arcade.host.hardware.chips;

import org.jspecify.annotations.NullMarked;
