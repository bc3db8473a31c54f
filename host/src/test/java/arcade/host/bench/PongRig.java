package arcade.host.bench;

import arcade.host.hardware.profile.Profiles;
import arcade.host.sim.Breadboard;
import arcade.host.sim.Model;
import arcade.host.sim.SimulatedBoard;

/** Pong's shipped profiles that have a screen on the board. */
enum PongRig {
  STICKS("pong", Model.UNO),
  PADS("pong-pads", Model.UNO),
  CLASSIC("pong-classic", Model.MEGA);

  final String profile;
  final Model model;

  PongRig(String profile, Model model) {
    this.profile = profile;
    this.model = model;
  }

  Breadboard wire(SimulatedBoard board) {
    return new Breadboard(board, Profiles.shipped(profile));
  }
}
