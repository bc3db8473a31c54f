package arcade.games.followme;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Difficulty;
import arcade.api.Player;
import arcade.api.Scores;
import arcade.kit.Setup;
import arcade.kit.TestTable;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class FollowMeOpponentTest {
  private static Setup versus(Difficulty difficulty, long seed) {
    return TestTable.of(new FollowMe()).seed(seed).lag(ofMillis(40)).versus(difficulty);
  }

  private static TestTable answerAfter(int millis, TestTable table) {
    int led = table.until(() -> !table.lit("lights").isEmpty()).lit("lights").get(0);
    return table.after(ofMillis(millis)).press("keys1", led).after(ofMillis(100));
  }

  @ParameterizedTest
  @EnumSource
  void itAnswersAtAHumanSpeedAndSometimesSlips(Difficulty difficulty) {
    var table = versus(difficulty, 1).option("points", 60).start().press("keys1", 0);

    var rounds = table.until(table::isOver).events("round");

    assertThat(rounds).extracting("result").containsOnly("correct", "wrong");
    assertThat(rounds).allMatch(round -> (double) round.get("reaction_ms") >= 250);
    assertThat(table.after(ofMillis(20)).lcd().get(0)).isEqualTo("Computer wins!");
  }

  @ParameterizedTest
  @CsvSource({
    "EASY, 700, ONE",
    "NORMAL, 700, TWO",
    "NORMAL, 450, ONE",
    "HARD, 450, TWO",
    "HARD, 300, ONE"
  })
  void aHarderOneTakesAQuickerPlayerToBeat(Difficulty difficulty, int millis, Player usually) {
    var winners =
        LongStream.range(0, 10)
            .mapToObj(
                seed -> {
                  var table = versus(difficulty, seed).start().press("keys1", 0);
                  while (!table.isOver()) {
                    answerAfter(millis, table);
                  }
                  return table.winners().get(0);
                });

    assertThat(winners.filter(usually::equals).count()).isGreaterThan(7);
  }

  @ParameterizedTest
  @CsvSource({"-1, 1", "1, 2"})
  void whoeverWasFirstAtTheBoardAnswersWhateverTheLag(int millisLater, int player) {
    var unopposed = versus(Difficulty.NORMAL, 3).start().press("keys1", 0);
    unopposed.until(() -> !unopposed.events("round").isEmpty());
    double computers = (double) unopposed.events("round").get(0).get("reaction_ms");

    var table = versus(Difficulty.NORMAL, 3).start().press("keys1", 0);
    answerAfter((int) computers + millisLater, table);

    assertThat(table.events("round")).singleElement().extracting("player").isEqualTo(player);
  }

  @Test
  void playerTwosButtonsDoNothing() {
    var table = versus(Difficulty.EASY, 1).start().press("keys1", 0);

    table.until(() -> !table.lit("lights").isEmpty()).after(ofMillis(100)).press("keys2", 0);

    assertThat(table.after(ofMillis(100)).scores()).isEqualTo(Scores.NIL);
  }
}
