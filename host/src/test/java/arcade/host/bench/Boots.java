package arcade.host.bench;

import static java.time.Duration.ofNanos;

import arcade.host.base.text.Words;
import arcade.host.sim.Model;
import arcade.host.sim.SimulatedBoard;

/** The real command behind each real bootloader and its bridge: its start, and RESET. */
final class Boots {
  private Boots() {}

  static void measure(Trial trial) {
    for (Model model : Model.values()) {
      trial.onBoard(model, board -> measure(trial, board));
    }
  }

  private static void measure(Trial trial, SimulatedBoard board) {
    board.resetOnOpen(true);
    board.attachLcd(FollowMeRun.LCD_ADDRESS);
    var starts = new Samples();
    var resets = new Samples();
    while (starts.count() < trial.samples(3)) {
      long launched = System.nanoTime();
      try (var arcade = Startup.launch(board, "follow-me", "follow-me")) {
        starts.add((System.nanoTime() - launched) / 1e6);
        board.runFor(ofNanos(1000 * trial.microsBetween(500, 1000)));
        long pressed = System.nanoTime();
        board.reset();
        arcade.awaitEvent("start", 2);
        resets.add((System.nanoTime() - pressed) / 1e6);
      }
    }
    String name = Words.capitalised(board.model().name());
    String start =
        "%s: from the command to the prompt, median of %d".formatted(name, starts.count());
    boolean uno = board.model() == Model.UNO;
    trial.put(start, Figure.millis(starts.median(), 0));
    trial.put(
        name + ": the same, as a share of stock firmware's",
        Figure.of(starts.median() / trial.stock(start), 2, "")
            .atMost(0.5)
            .onlyIf(trial.isArcade()));
    trial.put(
        "%s: from RESET to the new game's prompt, worst of %d".formatted(name, resets.count()),
        Figure.millis(resets.worst(), 0).atMost(trial.isArcade() && uno ? 1500 : 4500));
  }
}
