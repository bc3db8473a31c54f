/** HD44780 character displays, on six pins or behind an I2C backpack. */
@NullMarked
package arcade.host.kinds.lcd;

import org.jspecify.annotations.NullMarked;
