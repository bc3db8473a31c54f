package arcade.host.bench;

import static java.time.Duration.ofMillis;

import arcade.host.bench.FollowMeRun.Round;
import arcade.host.sim.Model;
import arcade.host.sim.SimulatedBoard;
import arcade.host.sim.UsbChip;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** How far Follow Me's reaction times lie from the truth, behind a slow or uneven cable. */
final class Reactions {
  private static final int ANSWER_MS = 3000;
  private static final Duration JITTER = ofMillis(10);
  private static final Duration UNTIL_WRAP = ofMillis(3500);

  private Reactions() {}

  static void measure(Trial trial) {
    delayed(trial, 0, 0);
    delayed(trial, 8, 8);
    delayed(trial, 20, 20);
    delayed(trial, 2, 20);
    jittered(trial);
    trial.onBoard(Model.UNO, board -> acrossTheWrap(trial, board));
  }

  private static void delayed(Trial trial, int down, int up) {
    List<Round> rounds = play(trial, 16, ofMillis(down), ofMillis(up), Duration.ZERO);
    trial.put(
        "%d ms down, %d ms up: median error of %d rounds".formatted(down, up, rounds.size()),
        Figure.millis(Samples.of(rounds, Round::error).median(), 2).atMost(1));
    trial.put(
        "%d ms down, %d ms up: the same, uncompensated".formatted(down, up),
        Figure.millis(Samples.of(rounds, Round::uncompensatedError).median(), 1));
  }

  private static void jittered(Trial trial) {
    List<Round> rounds = play(trial, 100, Duration.ZERO, Duration.ZERO, JITTER);
    Samples errors = Samples.of(rounds, Round::error);
    Samples bounds = Samples.of(rounds, round -> round.logged().number("error_ms"));
    Samples covered = Samples.of(rounds, round -> round.isCovered() ? 1 : 0);
    trial.put(
        "0 to 10 ms of jitter: truth within `error_ms`, of %d rounds".formatted(rounds.size()),
        Figure.percent(covered.mean()).atLeast(95));
    trial.put("Jitter: largest `error_ms`", Figure.millis(bounds.worst(), 1).atMost(15));
    trial.put("Jitter: median error", Figure.millis(errors.median(), 2));
    trial.put(
        "Jitter: worst error",
        Figure.millis(errors.worst(), 2).atMost(0.2).onlyIf(trial.isArcade()));
  }

  private static List<Round> play(
      Trial trial, int count, Duration down, Duration up, Duration jitter) {
    var rounds = new ArrayList<Round>();
    trial.onBoard(
        Model.UNO,
        board -> {
          board.bridge(UsbChip.NONE);
          board.relay(down, up, jitter, 1);
          try (var game = new FollowMeRun(board, ANSWER_MS)) {
            rounds.addAll(game.rounds(trial, count));
          }
        });
    return rounds;
  }

  private static void acrossTheWrap(Trial trial, SimulatedBoard board) {
    board.bridge(UsbChip.NONE);
    board.relay(Duration.ZERO, Duration.ZERO, JITTER, 1);
    long wrap = board.now() + UNTIL_WRAP.toNanos() / 1000;
    board.wrapMicrosIn(UNTIL_WRAP);
    try (var game = new FollowMeRun(board, ANSWER_MS)) {
      game.pressAt(FollowMeRun.KEYS1.get(0), wrap + trial.microsBetween(100, 200));
      Round round = game.finishRound();
      if (round.litAt() >= wrap) {
        throw new IllegalStateException("The LED lit after the wrap: the machine is too busy.");
      }
      trial.put(
          "Jitter: error of one round across the wrap of `micros()`",
          Figure.millis(round.error(), 2).atMost(0.2).onlyIf(trial.isArcade()));
    }
  }
}
