package arcade.games.blowthemine;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Key;
import arcade.kit.TestTable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rule 10 of docs/blow-the-mine.md. */
class MineKnobTest {
  private final MineTable game = new MineTable(TestTable.of(new BlowTheMine()).knob("stick"));
  private final TestTable table = game.table;

  private MineTable turn(double position) {
    table.turn("stick", position).after(ofMillis(20));
    return game;
  }

  private void layAndConfirm(int player) {
    turn(0).table.press("stick", Key.A);
    turn(1).table.press("stick", Key.A);
    game.button(player);
  }

  @ParameterizedTest
  @CsvSource({
    "-1, 1",
    "-0.75, 1",
    "-0.68, 2",
    "-0.3, 3",
    "0, 4",
    "0.3, 5",
    "0.68, 6",
    "0.75, 7",
    "1, 7"
  })
  void aKnobsTravelIsDividedAmongTheSevenLedsAndTheCursorStandsWhereItPoints(
      double position, int led) {
    assertThat(turn(position).blinking("field")).containsExactly(led);
  }

  @Test
  void aKnobThatTremblesOnABorderDoesNotMoveTheCursor() {
    turn(0.135);

    assertThat(turn(0.15).blinking("field")).containsExactly(4);
  }

  @Test
  void afterMinesAreConfirmedTheKnobMustBeTurnedFullyLeft() {
    layAndConfirm(1);

    turn(-0.8).table.press("stick", Key.A).press("done2", 0).after(ofSeconds(60));
    assertThat(table.said()).startsWith("Player 1, turn the knob fully left");
    assertThat(table.lit("field")).isEmpty();
    assertThat(turn(-1).table.said()).startsWith("Player 2, lay two mines");

    layAndConfirm(2);
    assertThat(table.after(ofSeconds(60)).said()).startsWith("Player 2, turn the knob");
    assertThat(turn(-1).table.said()).startsWith("Player 1, your turn");
  }

  @Test
  void theBotsPlayWithAKnob() {
    assertThat(table.letBotPlay().until(table::isOver).winners()).hasSize(1);
  }
}
