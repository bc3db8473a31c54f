/**
 * Wording that every room shares: problems, suggestions and safe text. It touches no other room.
 */
@NullMarked
package arcade.host.base.text;

import org.jspecify.annotations.NullMarked;
