/**
 * From a profile to building instructions: a table of wires, a shopping list and a diagram, all
 * made from one list of components and their leads. It reads profiles, and touches no file or port.
 */
@NullMarked
package arcade.host.hardware.wiring;

import org.jspecify.annotations.NullMarked;
