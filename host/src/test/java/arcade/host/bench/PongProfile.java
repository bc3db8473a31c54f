package arcade.host.bench;

import arcade.host.hardware.profile.Profiles;
import arcade.host.sim.Model;
import arcade.host.sim.SimulatedBoard;
import arcade.host.sim.SimulatedParts;

/** Pong's shipped profiles that have a screen on the board. */
enum PongProfile {
  STICKS("pong", Model.UNO),
  PADS("pong-pads", Model.UNO),
  CLASSIC("pong-classic", Model.MEGA);

  final String profile;
  final Model model;

  PongProfile(String profile, Model model) {
    this.profile = profile;
    this.model = model;
  }

  SimulatedParts wire(SimulatedBoard board) {
    return new SimulatedParts(board, Profiles.shipped(profile));
  }
}
