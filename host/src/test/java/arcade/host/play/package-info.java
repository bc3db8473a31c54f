/** Whole games and single drivers, on real firmware in the simulator. */
package arcade.host.play;
