package arcade.host.play.session;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

/** One game after another on one connection. */
class NextGameTest {
  private final LoopbackTable table = LoopbackTable.of("follow-me");

  private void start(String name, String... options) {
    var game = LoopbackTable.game(name);
    table
        .stage
        .session()
        .start(game, Settings.parse(game.about(), List.of(options), OptionalLong.of(1)));
  }

  @Test
  void theNextGameStartsDarkWithNoTimerOfTheLast() {
    table.press("keys1", 0);
    table.untilLit();

    start("follow-me");
    table.after(ofSeconds(10));

    assertThat(table.story()).containsExactly("start", "start");
    assertThat(table.lit("lights")).isEmpty();
  }

  @Test
  void aGameChosenWhileTheCableIsOutStartsWhenItIsBack() {
    table.board.plug(false);
    table.until(() -> table.story().contains("link lost"));

    start("follow-me", "points=1");
    table.board.plug(true);
    table.next("start");
    table.demo(1);

    table.next("win");
    assertThat(table.story()).startsWith("start", "link lost", "link restored", "start");
  }
}
