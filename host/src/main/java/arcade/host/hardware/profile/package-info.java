/**
 * Hardware profiles: TOML in, a checked value out, and where users keep theirs. It knows the game
 * API's kinds of part, and nothing of the link or of drivers.
 */
@NullMarked
package arcade.host.hardware.profile;

import org.jspecify.annotations.NullMarked;
