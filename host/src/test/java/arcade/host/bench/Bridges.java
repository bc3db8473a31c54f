package arcade.host.bench;

import arcade.host.base.text.Words;
import arcade.host.sim.Model;
import arcade.host.sim.UsbChip;
import java.util.List;

/** Reaction times through each board's own USB bridge, which holds replies back. */
final class Bridges {
  private Bridges() {}

  static void measure(Trial trial) {
    for (Model model : Model.values()) {
      String name =
          Words.capitalised(model.name()) + (model.bridge() == UsbChip.FTDI ? ", 16 ms" : ", 4 ms");
      trial.onBoard(
          model,
          board -> {
            try (var game = new FollowMeRun(board, 3000)) {
              put(trial, name, game.rounds(trial, trial.isArcade() ? 20 : 100));
            }
          });
    }
  }

  static void put(Trial trial, String name, List<FollowMeRun.Round> rounds) {
    Samples errors = Samples.of(rounds, FollowMeRun.Round::error);
    trial.put(name + ": rounds", Figure.whole(rounds.size()));
    trial.put(
        name + ": truth within `error_ms`",
        Figure.percent(Samples.of(rounds, round -> round.isCovered() ? 1 : 0).mean()).atLeast(95));
    trial.put(
        name + ": mean signed error",
        Figure.millis(Samples.of(rounds, FollowMeRun.Round::signedError).mean(), 2).within(2));
    trial.put(name + ": median error", Figure.millis(errors.median(), 2));
    trial.put(
        name + ": the same, uncompensated",
        Figure.millis(Samples.of(rounds, FollowMeRun.Round::uncompensatedError).median(), 1));
    trial.put(
        name + ": worst error",
        Figure.millis(errors.worst(), 2).atMost(0.2).onlyIf(trial.isArcade()));
  }
}
