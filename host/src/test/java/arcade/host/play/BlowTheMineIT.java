package arcade.host.play;

import static arcade.api.Key.A;
import static arcade.api.Key.DOWN;
import static arcade.api.Key.LEFT;
import static arcade.api.Key.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import arcade.api.Control;
import arcade.api.Key;
import arcade.host.sim.BoardEvent.PinChange;
import arcade.host.sim.Model;
import arcade.host.sim.NeedsSimulator;
import arcade.host.sim.SimulatedBoard;
import arcade.host.sim.Sketch;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Blow the Mine through the real command and a serial port, on real firmware. */
@NeedsSimulator
class BlowTheMineIT {
  @TempDir Path folder;
  private int turns;

  @ParameterizedTest(name = "{0} with {1}")
  @CsvSource({"UNO, STANDARD_FIRMATA", "MEGA, ARCADE_FIRMATA"})
  void aWholeGameIsPlayedAndSurvivesAReplug(Model model, Sketch sketch) {
    try (var table = new BoardTable(SimulatedBoard.booted(model, sketch), "blow-the-mine")) {
      table.play(folder, "blow-the-mine", "pace-ms=200");
      table.parts.tap("stick", A, RIGHT, A);
      table.parts.tap(new Control("done1", 0));
      table.parts.tap("stick", LEFT, A, LEFT, A);
      table.parts.tap(new Control("done2", 0));

      assertThat(guess(table, LEFT, A))
          .contains(entry("player", 1), entry("led", 7), entry("hit", true));
      assertThat(guess(table, DOWN, A))
          .contains(entry("player", 2), entry("led", 3), entry("hit", false));

      table.board.unplug();
      assertThat(table.next("link")).containsEntry("state", "lost");
      table.board.replug();
      assertThat(table.next("link")).containsEntry("state", "restored");
      table.board.await("the first blast", () -> table.parts.lit("blasts1").contains(0));

      assertThat(guess(table, DOWN, DOWN, A))
          .contains(entry("player", 1), entry("led", 6), entry("hit", true));
      assertThat(table.next("win")).containsEntry("player", 1);
      table.board.await(
          PinChange.class,
          change -> change.pin() == table.parts.pins("buzzer")[0] && change.high());
      table.board.await("the winner's mines", () -> table.parts.lit("field").equals(List.of(0, 1)));
      assertThat(table.parts.lit("blasts1")).containsExactly(0, 1);
      assertThat(table.parts.lit("blasts2")).isEmpty();

      table.arcade.terminate().success();
      assertThat(Stream.of("field", "blasts1", "buzzer").map(table.parts::lit))
          .containsOnly(List.of());
    }
  }

  private Map<String, Object> guess(BoardTable table, Key... keys) {
    turns++;
    table.arcade.await("turn " + turns, () -> table.arcade.out().split("your turn").length > turns);
    table.parts.tap("stick", keys);
    return table.next("guess");
  }
}
