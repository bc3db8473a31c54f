/** SSD1306 and SH1106 OLEDs on the I2C bus. */
@NullMarked
package arcade.host.kinds.oled;

import org.jspecify.annotations.NullMarked;
