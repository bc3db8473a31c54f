package arcade.games.blowthemine;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Difficulty;
import arcade.api.Key;
import arcade.api.Player;
import arcade.kit.TestTable;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MineOpponentTest {
  private static MineTable versus(Difficulty difficulty, long seed) {
    return new MineTable(TestTable.of(new BlowTheMine()).seed(seed).versus(difficulty));
  }

  /** Plays a game as a creature of habit, who always guesses from LED 1 upward. */
  private static TestTable play(MineTable game, int... mines) {
    TestTable table = game.click(mines).button(1).table;
    for (int led = 1; !table.isOver(); led++) {
      table.until(() -> table.isOver() || table.said().contains("your turn"));
      game.click(led);
    }
    return table;
  }

  private static int computersWins(Difficulty difficulty) {
    var game = versus(difficulty, 1);
    for (int rematch = 0; rematch < 200; rematch++) {
      play(game, 4, 7).press("done1", 0);
    }
    return Collections.frequency(game.table.winners(), Player.TWO);
  }

  @Test
  void aHarderOneBeatsACreatureOfHabitMoreOften() {
    assertThat(computersWins(Difficulty.EASY)).isLessThan(20);
    assertThat(computersWins(Difficulty.NORMAL)).isBetween(70, 130);
    assertThat(computersWins(Difficulty.HARD)).isGreaterThan(150);
  }

  @ParameterizedTest
  @EnumSource
  void itsGuessesDoNotDependOnWhereTheMinesAre(Difficulty difficulty) {
    for (long seed = 0; seed < 20; seed++) {
      assertThat(firstGuesses(play(versus(difficulty, seed), 1, 2)))
          .isEqualTo(firstGuesses(play(versus(difficulty, seed), 5, 7)));
    }
  }

  private static List<Object> firstGuesses(TestTable table) {
    return table.events("guess").stream().limit(3).map(guess -> guess.get("led")).toList();
  }

  @Test
  void itSometimesForgetsWhatItHasTried() {
    var said =
        LongStream.range(0, 20)
            .mapToObj(seed -> play(versus(Difficulty.NORMAL, seed), 4, 7))
            .flatMap(table -> table.everythingSaid().stream());

    assertThat(said).contains("Computer, you have tried that one. Pick another.");
  }

  @Test
  void itLaysInTheDarkAndNobodyCanMoveForIt() {
    var game = versus(Difficulty.NORMAL, 1).click(2, 3).button(1);
    assertThat(game.watch("field")).containsOnly(List.of());

    game.table.until(() -> game.table.said().contains("your turn"));
    game.guess(1).table.press("stick", Key.A).after(ofMillis(500));

    assertThat(game.table.said()).isEqualTo("Computer is guessing.");
    assertThat(game.table.events("guess")).hasSize(1);
  }
}
