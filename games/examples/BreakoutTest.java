package arcade.examples;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Key;
import arcade.kit.TestTable;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BreakoutTest {
  private final TestTable table = TestTable.of(new Breakout()).knob("pad1").seed(1).start();

  @Test
  void aKnobsTravelCoversTheWholeWidth() {
    assertThat(table.turn("pad1", -1).after(ofMillis(25)).pixel(0, 60)).isTrue();
    assertThat(table.turn("pad1", 1).after(ofMillis(25)).pixel(127, 60)).isTrue();
  }

  @Test
  void aStickMovesThePaddleAsFastAsItIsTilted() {
    var stick = TestTable.of(new Breakout()).start();

    stick.tilt("pad1", 0.2, 0).after(ofMillis(250));

    assertThat(stick.boxes().get(1).x()).isEqualTo(118);
  }

  @Test
  void aBrickThatIsHitGoesAndScores() {
    table.press("pad1", Key.A).until(() -> table.score() == 1);

    assertThat(table.boxes()).hasSize(2 + 23);
  }

  @Test
  void theThirdLostBallEndsTheGame() {
    for (String left : List.of("Balls 2", "Balls 1", "Game over")) {
      table.turn("pad1", 0).after(ofMillis(50)).press("pad1", Key.A).turn("pad1", 1);
      table.until(() -> table.screenText().get(0).endsWith(left));
    }

    assertThat(table.events("finish")).containsExactly(Map.of("score", table.score()));
  }

  @Test
  void theBotKnocksOutADozenBricks() {
    assertThat(table.letBotPlay().until(table::isOver).score()).isGreaterThanOrEqualTo(12);
    assertThat(table.warnings()).isEmpty();
  }
}
