package arcade.host.play.session;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.About;
import arcade.api.Game;
import arcade.api.Part;
import arcade.api.Play;
import arcade.api.Scores;
import arcade.api.Table;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

/** One game after another on one connection. */
class NextGameTest {
  private final LoopbackTable table = LoopbackTable.of("follow-me");

  private void start(String name, String... options) {
    var game = LoopbackTable.game(name);
    table
        .model
        .session()
        .start(game, Settings.parse(game.about(), List.of(options), OptionalLong.of(1)));
  }

  @Test
  void afterResetNothingIsLeftOfTheLastGamesScore() {
    Game scoring =
        new Game() {
          @Override
          public About about() {
            return About.game("scoring", "Any press scores").withParts(Part.buttons("keys1", 4));
          }

          @Override
          public Play start(Table game) {
            return presses -> game.show(new Scores(3, 0));
          }
        };
    table.model.session().start(scoring, new Settings(Map.of(), OptionalLong.empty()));
    table.next("start");
    table.press("keys1", 0);
    table.until(() -> table.status().scores().isPresent());

    table.board.pressReset();
    table.next("start");

    assertThat(table.status().scores()).isEmpty();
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
