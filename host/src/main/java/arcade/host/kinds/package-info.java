/**
 * One folder for each kind of part, with all that is particular to it. Kinds plug into {@code
 * hardware}, and nothing outside a folder names what is in it.
 */
@NullMarked
package arcade.host.kinds;

import org.jspecify.annotations.NullMarked;
