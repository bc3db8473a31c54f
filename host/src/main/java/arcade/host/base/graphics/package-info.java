/**
 * What a person would see of the parts at one instant, as plain values that a terminal or a page
 * can draw on any thread; and the font. It touches no other room.
 */
@NullMarked
package arcade.host.base.graphics;

import org.jspecify.annotations.NullMarked;
