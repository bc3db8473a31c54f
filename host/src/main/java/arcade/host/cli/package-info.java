/** The commands, which put the rooms together. Nothing else may touch this package. */
@NullMarked
package arcade.host.cli;

import org.jspecify.annotations.NullMarked;
