package arcade.games.pong;

import static arcade.api.Key.A;
import static arcade.api.Key.B;
import static arcade.api.Key.DOWN;
import static arcade.api.Key.START;
import static arcade.api.Key.UP;
import static arcade.games.pong.PongTable.onePlayer;
import static arcade.games.pong.PongTable.pong;
import static arcade.games.pong.PongTable.twoPlayer;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Control;
import arcade.kit.Setup;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pong on other pads and screens. The rules are numbered as in docs/pong.md. */
class PongControlsTest {
  private static Setup knobs() {
    return pong().knob("pad1", B, START).knob("pad2", B, START);
  }

  // Rule 10

  @ParameterizedTest
  @CsvSource({"-1, 0", "-0.5, 24", "0.02, 49", "1, 96"})
  void aKnobPutsItsPaddleWhereItPointsAndItsTravelCoversTheCourt(double position, int top) {
    var game = twoPlayer(knobs());

    game.table.turn("pad2", position);

    assertThat(List.of(game.steps(1).left().y(), game.right().y())).containsExactly(48, top);
  }

  @Test
  void inOnePlayerTheKnobTurnedLastRules() {
    var game = onePlayer(knobs());

    game.table.turn("pad2", 1);
    assertThat(List.of(game.steps(1).left().y(), game.right().y())).containsOnly(96);
    game.table.turn("pad1", 0.01);
    assertThat(game.steps(1).left().y()).as("after a nudge").isEqualTo(96);
    game.table.turn("pad1", -0.5);
    assertThat(List.of(game.steps(1).left().y(), game.right().y())).containsOnly(24);
  }

  @Test
  void inOnePlayerAStickTakesOverFromAKnob() {
    var game = onePlayer(pong().knob("pad1"));

    game.table.press("pad2", DOWN);

    assertThat(game.steps(5).left().y()).isEqualTo(52);
  }

  @Test
  void inMenusTurningAKnobMovesTheCursor() {
    var game = new PongTable(knobs());

    game.table.turn("pad1", 0.3);

    assertThat(game.chosen()).isEqualTo("Options");
  }

  @Test
  void theBotsKeepUpARallyWithKnobs() {
    var table = knobs().start().letBotPlay();

    assertThat((int) table.until(table::isOver).events("rally").get(0).get("longest"))
        .isGreaterThan(1);
  }

  // Rule 11

  @Test
  void everyScreenCanBeReachedAndLeftWithUpDownAndAAlone() {
    var game = new PongTable(pong().option("score", 2).pad("pad1", UP, DOWN, A));

    assertThat(game.keys(UP, A, A).chosen()).isEqualTo("Speed  3");
    game.keys(UP, A, DOWN, A, A, A).missed().keys(A).missed().keys(A, A, A, DOWN, A);

    assertThat(game.screens())
        .containsExactly(
            "menu", "options", "menu", "play", "pause", "play", "wait", "play", "done", "menu",
            "play", "pause", "menu");
  }

  @Test
  void aDoesNotPauseOnAPadThatHasStart() {
    assertThat(twoPlayer(pong().pad("pad2", UP, DOWN, A)).keys(A).screen()).isEqualTo("play");
  }

  // Rule 12

  @Test
  void onASmallScreenTheCourtFillsItAndMenusScroll() {
    var game = new PongTable(pong().smallScreen().pad("pad1", UP, DOWN, A)).keys(UP, A);
    assertThat(game.table.screenText())
        .containsExactly("OPTIONS", "> Speed  2", "  Size   3", "  Score  5");
    assertThat(game.keys(UP, UP).table.screenText())
        .containsExactly("OPTIONS", "  Score  5", "> Default", "  Back");

    game.keys(DOWN, A, DOWN, A).table.hold("pad1", UP).hold("pad2", DOWN);
    game.steps(20);

    assertThat(List.of(game.table.pixel(1, 0), game.table.pixel(126, 31))).containsOnly(true);
    assertThat(game.missed().table.labels()).extracting("row").containsExactly(0, 0, 1, 2);
    assertThat(game.table.warnings()).isEmpty();
  }

  // Prompts

  @Test
  void promptsNameTheKeysThatThePlayersHave() {
    Setup setup = pong();
    var keys = List.of("F", "G", "R", "T", "W", "S", "A", "D");
    keys.forEach(key -> setup.keyboard(new Control("pad1", keys.indexOf(key)), key));
    setup.keyboard(Control.of(Pong.PAD2, UP), "Up").keyboard(Control.of(Pong.PAD2, DOWN), "Down");

    var game = new PongTable(setup).keys(UP, A, B, DOWN, A).missed().keys(A, START);

    assertThat(game.table.everythingSaid())
        .containsOnly(
            "Choose with W and S, then press F.",
            "Change a value with A and D. G returns to the menu.",
            "Move the left paddle with W and S, and the right with Up and Down. T pauses.",
            "Player 2 scores. Press F to serve.",
            "Paused. Choose Resume or Exit, then press F.");
    assertThat(twoPlayer(knobs()).table.said())
        .isEqualTo("Move your paddle with the knob. Start pauses.");
  }
}
