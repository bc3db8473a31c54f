package arcade.examples;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Key;
import arcade.kit.TestTable;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SnakeTest {
  private final TestTable table = TestTable.of(new Snake()).seed(1).start();

  @Test
  void theSnakeWaitsForAKeyAndThenMovesASquareAStep() {
    assertThat(table.after(ofSeconds(5)).pixel(20, 20)).isFalse();

    table.press("pad1", Key.A).after(ofMillis(125));

    assertThat(table.pixel(20, 20)).isTrue();
    assertThat(table.pixel(12, 20)).isFalse();
  }

  @Test
  void anAppleScoresAndTheWallEndsTheGame() {
    table.press("pad1", Key.A).until(table::isOver);

    assertThat(table.events("finish")).containsExactly(Map.of("score", 1));
    assertThat(table.screenText()).containsExactly("Score 1", "Game over");
  }

  @Test
  void itCannotTurnBackOnItselfButTwoQuickTurnsBothCount() {
    table.press("pad1", Key.LEFT).press("pad1", Key.DOWN).press("pad1", Key.LEFT);

    assertThat(table.after(ofMillis(250)).pixel(12, 24)).isTrue();
    assertThat(table.isOver()).isFalse();
  }

  @Test
  void aKnobTurnsItLeftAndRight() {
    var knob = TestTable.of(new Snake()).knob("pad1").start();

    assertThat(knob.turn("pad1", 0.17).after(ofMillis(125)).pixel(16, 24)).isTrue();
  }

  @Test
  void theBotEatsApplesOnTheSmallestScreen() {
    var demo = TestTable.of(new Snake()).smallScreen().seed(1).start().letBotPlay();

    assertThat(demo.until(demo::isOver).score()).isGreaterThan(1);
    assertThat(demo.warnings()).isEmpty();
  }
}
