/** SED1330 graphic panels on an eight-bit bus. */
@NullMarked
package arcade.host.kinds.sed1330;

import org.jspecify.annotations.NullMarked;
