package arcade.host.bench;

import static java.time.Duration.ofMillis;
import static java.util.stream.Collectors.joining;

import arcade.api.Control;
import arcade.api.Key;
import arcade.api.Pad;
import arcade.api.Part;
import arcade.host.hardware.profile.Profile;
import arcade.host.play.session.ProbeGame;
import arcade.host.sim.Model;
import arcade.host.sim.SimulatedBoard;
import arcade.host.sim.SimulatedParts;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Knobs, ladders and buttons with pull-downs. */
final class OtherParts {
  private static final int LADDERS = 4;
  private static final int NOISE = 3;
  private static final int[] SHIELD = {0, 145, 330, 505, 740};
  private static final List<Key> SHIELD_KEYS =
      List.of(Key.RIGHT, Key.UP, Key.DOWN, Key.LEFT, Key.A);

  private OtherParts() {}

  static void measure(Trial trial) {
    trial.onBoard(Model.UNO, board -> knob(trial, board));
    trial.onBoard(Model.UNO, board -> ladders(trial, board));
    trial.onBoard(Model.UNO, board -> pullDowns(trial, board));
  }

  private static void knob(Trial trial, SimulatedBoard board) {
    Profile profile =
        ProbeGame.profile(
            "uno",
"""
parts.screen = { type = 'ssd1306' }
parts.pad1 = { type = 'knob-pad', pin = 'A0', a = 2 }
parts.pad2 = { type = 'knob-pad', pin = 'A1', a = 3 }
""");
    var parts = new SimulatedParts(board, profile);
    var turns = new ArrayList<Long>();
    long still;
    try (var host =
        new BackgroundSession(
            board, BackgroundSession.builtIn("pong"), profile, "score=15", "speed=1")) {
      parts.tap("pad1", Key.A);
      long at = board.now();
      for (int turn = 0; turn < trial.samples(60); turn++) {
        at += trial.microsBetween(200, 250);
        turns.add(at);
        board.at(at).analog(0, turn % 2 == 0 ? 400 : 480);
      }
      still = at + 300_000;
      for (at = still; at < still + 3_000_000; at += 2000) {
        board.at(at).analog(0, 480 + trial.random().nextInt(-NOISE, NOISE + 1));
      }
      board.awaitTime(at);
      host.next("screen");
    }
    List<Long> moves = paddleMoves(DisplayReplay.replay(board));
    Samples waits =
        Samples.of(
            turns,
            turn ->
                (moves.stream().filter(move -> move > turn).findFirst().orElseThrow() - turn)
                    / 1e3);
    trial.put(
        "A knob's paddle on an OLED: 95th percentile of " + waits.count() + " turns",
        Figure.millis(waits.percentile(95), 0).atMost(65));
    trial.put(
        "Its moves in 3 s of ±3 counts of noise",
        Figure.whole(moves.stream().filter(move -> move > still).count()).atMost(0));
  }

  /** Returns when the left paddle came to stand whole in a new place. */
  private static List<Long> paddleMoves(List<DisplayReplay.Frame> frames) {
    var moves = new ArrayList<Long>();
    int last = -1;
    for (DisplayReplay.Frame frame : frames) {
      var rows = IntStream.range(0, 64).filter(y -> frame.pixels().lit(1, y)).summaryStatistics();
      if (rows.getCount() == 16 && rows.getMax() - rows.getMin() == 15 && rows.getMin() != last) {
        last = rows.getMin();
        moves.add(frame.micros());
      }
    }
    return moves;
  }

  private static void ladders(Trial trial, SimulatedBoard board) {
    var pads = IntStream.range(0, LADDERS).mapToObj(i -> Part.pad("pad" + i)).toList();
    Profile profile =
        ProbeGame.profile(
            "uno",
            IntStream.range(0, LADDERS)
                .mapToObj(
                    i -> "parts.pad%d = { type = 'ladder-pad', pin = 'A%d' }\n".formatted(i, i))
                .collect(joining()));
    new SimulatedParts(board, profile);
    var game = new ProbeGame(pads.toArray(Part<?>[]::new));
    var made = new ArrayList<Control>();
    var host = new BackgroundSession(board, game, profile);
    try (host) {
      while (made.size() < trial.samples(1000)) {
        long at = board.now() + 20_000;
        for (int pad = 0; pad < LADDERS; pad++) {
          int button = trial.random().nextInt(SHIELD.length);
          made.add(Control.of(pads.get(pad), SHIELD_KEYS.get(button)));
          slide(trial, board, pad, at, SHIELD[button], SHIELD[button]);
          slide(trial, board, pad, at + 60_000, SHIELD[button], 1023);
        }
        board.awaitTime(at + 100_000);
      }
      board.runFor(ofMillis(100));
    }
    int wrong = 0;
    for (Part<Pad> pad : pads) {
      List<Control> heard = game.pressed().stream().filter(control -> control.isOn(pad)).toList();
      List<Control> real = made.stream().filter(control -> control.isOn(pad)).toList();
      wrong += LevenshteinDistance.getDefaultInstance().apply(spelt(heard), spelt(real));
    }
    trial.put(
        "A ladder's wrong, extra or lost buttons in " + made.size() + " presses",
        Figure.whole(wrong).atMost(0));
  }

  private static String spelt(List<Control> controls) {
    return controls.stream().map(control -> String.valueOf(control.index())).collect(joining());
  }

  /** For 5 ms the pin reads anything between a button and rest, and then one of them with noise. */
  private static void slide(
      Trial trial, SimulatedBoard board, int channel, long from, int button, int to) {
    for (long at = from; at < from + 40_000; at += at < from + 5000 ? 1000 : 7000) {
      int reading =
          at < from + 5000
              ? trial.random().nextInt(button, 1024)
              : to + trial.random().nextInt(-NOISE, NOISE + 1);
      board.at(at).analog(channel, Math.max(0, Math.min(1023, reading)));
    }
  }

  private static void pullDowns(Trial trial, SimulatedBoard board) {
    Profile profile =
        ProbeGame.profile(
            "uno",
"""
parts.lights = { type = 'leds', pins = ['A0', 'A1', 'A2', 'A3'] }
parts.keys1 = { type = 'buttons', pins = [2, 3, 8, 9], active-low = false }
parts.keys2 = { type = 'buttons', pins = [4, 5, 10, 11], active-low = false }
parts.lcd = { type = 'hd44780-i2c' }
""");
    try (var game = new FollowMeRun(board, Fairness.ANSWER_WITH_COUNTDOWN_MS, profile)) {
      Bridges.put(trial, "Buttons to 5 V", game.rounds(trial, 20));
      trial.put(
          "Buttons to 5 V: two presses 2 ms apart, ordered rightly",
          new Fairness(trial, game).races(2000));
    }
  }
}
