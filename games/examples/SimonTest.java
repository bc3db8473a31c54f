package arcade.examples;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.kit.TestTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SimonTest {
  private final TestTable table = TestTable.of(new Simon()).seed(7).start().press("keys1", 0);

  private List<Integer> watch() {
    var seen = new ArrayList<Integer>();
    table.after(ofMillis(500));
    while (!table.until(() -> isLit() || isMyTurn()).lit("lights").isEmpty()) {
      seen.addAll(table.lit("lights"));
      table.until(() -> !isLit());
    }
    return seen;
  }

  private boolean isLit() {
    return !table.lit("lights").isEmpty();
  }

  private boolean isMyTurn() {
    return table.lcd().contains("Your turn");
  }

  @Test
  void eachRoundRepeatsTheLastAndAddsALight() {
    List<Integer> last = List.of();
    for (int round = 1; round <= 12; round++) {
      List<Integer> lights = watch();
      assertThat(lights.subList(0, lights.size() - 1)).isEqualTo(last);
      lights.forEach(light -> table.press("keys1", light));
      last = lights;
    }
    assertThat(table.score()).isEqualTo(12);
    assertThat(last).contains(0, 1, 2, 3);
  }

  @Test
  void aWrongButtonEndsTheGameWithTheRoundsThatWereRight() {
    table.press("keys1", watch().get(0));
    table.press("keys1", (watch().get(0) + 1) % 4);

    assertThat(table.events("finish")).containsExactly(Map.of("score", 1));
    assertThat(table.reset().lcd()).containsExactly("Simon: 0", "Press a button");
  }

  @Test
  void theBotRemembersAtLeastFourOfTwoLights() {
    var demo = TestTable.of(new Simon()).leds("lights", 2).start().letBotPlay();

    assertThat(demo.until(demo::isOver).score()).isGreaterThanOrEqualTo(4);
    assertThat(demo.warnings()).isEmpty();
  }
}
