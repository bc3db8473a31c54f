package arcade.host.bench;

import static java.time.Duration.ofMillis;

import arcade.api.Buzzer;
import arcade.api.Control;
import arcade.api.Key;
import arcade.api.Pad;
import arcade.api.Part;
import arcade.host.sim.BoardEvent.Tone;
import arcade.host.sim.Model;
import arcade.host.sim.SimulatedBoard;
import arcade.host.sim.SimulatedParts;
import java.util.List;

/** How true the buzzer's pitch is, and how much RAM an Uno has left with everything at work. */
final class SketchLimits {
  private static final Part<Buzzer> BUZZER = Part.buzzer("buzzer");
  private static final Part<Pad> PAD = Part.pad("pad1");
  private static final List<Integer> PITCHES =
      List.of(31, 110, 196, 440, 523, 880, 1047, 1319, 4186, 8000);

  private SketchLimits() {}

  static void measure(Trial trial) {
    trial.onBoard(Model.UNO, board -> play(trial, board));
  }

  private static void play(Trial trial, SimulatedBoard board) {
    SimulatedParts parts = PongProfile.PADS.wire(board);
    var errors = new Samples();
    try (var scripted = new ScriptedGame(board, "pong-pads", BUZZER, OledTraffic.SCREEN, PAD)) {
      for (int hertz : PITCHES) {
        board.forgetEvents();
        parts.hold(
            board.at(board.now() + 100_000), Control.of(PAD, Key.A), errors.count() % 2 == 0);
        scripted.act(
            table -> {
              table.part(BUZZER).beep(hertz, 400);
              OledTraffic.fillWithText(table, errors.count());
            });
        board.await(Tone.class, tone -> tone.hertz() == 0);
        board.runFor(ofMillis(50));
        errors.add(
            board.events(Tone.class).stream()
                .filter(tone -> tone.hertz() > 0)
                .mapToDouble(tone -> Math.abs(tone.hertz() / hertz - 1))
                .max()
                .orElseThrow());
      }
    }
    if (trial.isArcade()) {
      trial.put(
          "Pitch at the pin: worst error of %d notes from 31 to 8,000 Hz".formatted(errors.count()),
          Figure.of(100 * errors.worst(), 2, "%").atMost(1));
    }
    trial.put(
        "Least free RAM on an Uno",
        Figure.of(board.lowestFreeRam(), 0, " bytes").atLeast(400).onlyIf(trial.isArcade()));
  }
}
