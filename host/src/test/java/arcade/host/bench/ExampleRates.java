package arcade.host.bench;

import static java.time.Duration.ofMillis;

import arcade.api.Key;
import arcade.api.Player;
import arcade.host.base.graphics.Bitmap;
import arcade.host.play.session.ExpectedPicture;
import arcade.host.play.session.RecordingGame;
import arcade.host.sim.Model;
import arcade.host.sim.SimulatedBoard;
import arcade.host.sim.SimulatedParts;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** How many of the pictures that Snake and Breakout draw stand whole on an OLED. */
final class ExampleRates {
  private ExampleRates() {}

  static void measure(Trial trial) {
    trial.onBoard(
        Model.UNO,
        board -> play(trial, board, "snake", 8, List.of(Key.RIGHT, Key.DOWN, Key.LEFT, Key.UP)));
    trial.onBoard(
        Model.UNO, board -> play(trial, board, "breakout", 40, List.of(Key.LEFT, Key.RIGHT)));
  }

  /** The stick goes round the directions, 300 ms each, and is clicked at each turn. */
  private static void play(
      Trial trial, SimulatedBoard board, String name, int rate, List<Key> directions) {
    SimulatedParts parts = PongProfile.STICKS.wire(board);
    var game = new RecordingGame(BackgroundSession.builtIn(name));
    var drawn = new ArrayList<RecordingGame.Drawn>();
    game.onDraw(drawn::add);
    var script = new PadScript();
    long start;
    var host = new BackgroundSession(board, game, "pong");
    try (host) {
      start = board.now() + 100_000;
      for (int turn = 0; turn < 20; turn++) {
        long at = start + turn * 300_000L;
        script.hold(Player.ONE, directions.get(turn % directions.size()), at, at + 300_000);
        script.tap(Player.ONE, Key.A, at);
      }
      script.perform(parts, board);
      board.runFor(ofMillis(200));
    }
    Set<Bitmap> shown =
        DisplayReplay.replay(board).stream()
            .map(DisplayReplay.Frame::pixels)
            .collect(Collectors.toSet());
    var inPlay =
        drawn.stream()
            .filter(picture -> picture.nanoTime() > board.toNanoTime(start + 200_000))
            .toList();
    long whole =
        inPlay.stream()
            .skip(1)
            .filter(
                picture -> shown.contains(ExpectedPicture.oled(picture.boxes(), picture.labels())))
            .count();
    double seconds = (inPlay.get(inPlay.size() - 1).nanoTime() - inPlay.get(0).nanoTime()) / 1e9;
    trial.put(
        "`%s`: pictures a second seen whole, of the %d that it draws".formatted(name, rate),
        Figure.of(whole / seconds, 1, "").atLeast(0.95 * rate));
  }
}
