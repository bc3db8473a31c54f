package arcade.host.play;

import arcade.api.Control;
import arcade.host.cli.Launched;
import arcade.host.hardware.profile.Profiles;
import arcade.host.sim.BoardEvent;
import arcade.host.sim.SimulatedBoard;
import arcade.host.sim.SimulatedParts;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A simulated board wired to a profile, with the real command playing on it. */
final class BoardTable implements AutoCloseable {
  final SimulatedBoard board;
  final SimulatedParts parts;
  Launched arcade;
  private final String profile;
  private final Queue<Integer> cues = new ConcurrentLinkedQueue<>();
  private final Map<String, Integer> seen = new HashMap<>();

  BoardTable(SimulatedBoard board, String profile) {
    this.board = board;
    this.profile = profile;
    parts = new SimulatedParts(board, Profiles.shipped(profile));
    if (Profiles.shipped(profile).part("lights").isPresent()) {
      List<Integer> lights = IntStream.of(parts.pins("lights")).boxed().toList();
      board.on(
          BoardEvent.PinChange.class,
          change -> {
            if (change.high() && lights.contains(change.pin())) {
              cues.add(lights.indexOf(change.pin()));
            }
          });
    }
  }

  /** Starts a game with some options, and waits until it is ready. */
  void play(Path folder, String game, String... options) {
    launch(folder, game, Stream.of(options).map(option -> "--set=" + option).toList());
  }

  void launch(Path folder, String game, List<String> flags) {
    var arguments =
        new ArrayList<>(List.of(game, "--port", board.port(), "--profile", profile, "--seed", "1"));
    arguments.addAll(flags);
    seen.clear();
    arcade = Launched.play(folder, arguments.toArray(String[]::new));
    next("start");
  }

  /** Waits for the first event of a name that has not been asked for yet. */
  Map<String, Object> next(String name) {
    return arcade.awaitEvent(name, seen.merge(name, 1, Integer::sum));
  }

  void awaitLcd(String... rows) {
    arcade.await("the LCD to show " + List.of(rows), () -> parts.lcd().equals(List.of(rows)));
  }

  /** Waits for the next of the {@code lights} to light, and returns it. */
  int awaitLed() {
    arcade.await("an LED", () -> !cues.isEmpty());
    return cues.remove();
  }

  /** Presses the button this far from the lit LED's, and returns the round. */
  Map<String, Object> answer(String keys, int offBy) {
    return answer(
        led -> {
          board.runFor(Duration.ofMillis(100));
          parts.tap(new Control(keys, (led + offBy) % 4));
        });
  }

  /** Reacts to the next LED, and again if a stall of this machine has the round played again. */
  Map<String, Object> answer(IntConsumer reaction) {
    BooleanSupplier decided = () -> arcade.events("round").size() > seen.getOrDefault("round", 0);
    do {
      reaction.accept(awaitLed());
      arcade.await("the round to end", () -> !cues.isEmpty() || decided.getAsBoolean());
    } while (!decided.getAsBoolean());
    return next("round");
  }

  @Override
  public void close() {
    try (board) {
      if (arcade != null) {
        arcade.close();
      }
    }
  }
}
