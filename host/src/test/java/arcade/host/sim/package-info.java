/**
 * Simulated Unos and Megas that run real firmware behind a real serial port, for tests and the
 * benchmark. It drives the simulator in arduino-sketch/ and uses nothing of the host.
 */
package arcade.host.sim;
