package arcade.games.pong;

import static arcade.api.Key.A;
import static arcade.api.Key.B;
import static arcade.api.Key.DOWN;
import static arcade.api.Key.LEFT;
import static arcade.api.Key.RIGHT;
import static arcade.api.Key.START;
import static arcade.api.Key.UP;
import static arcade.games.pong.PongTable.onePlayer;
import static arcade.games.pong.PongTable.pong;
import static arcade.games.pong.PongTable.twoPlayer;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Control;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.Note;
import arcade.api.Player;
import arcade.kit.Setup;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The rules are numbered as in docs/pong.md. */
class PongScreensTest {
  private static PongTable options(Setup setup) {
    return new PongTable(setup).keys(UP, A);
  }

  // Rule 1

  @Test
  void theMenusCursorMovesFromEitherPadAndWrapsAtBothEnds() {
    var game = new PongTable(pong());
    assertThat(game.table.screenText()).endsWith("> 1 Player", "  2 Player", "  Options");

    assertThat(game.keys(UP).chosen()).isEqualTo("Options");
    game.table.press("pad2", DOWN);
    assertThat(game.chosen()).isEqualTo("1 Player");
  }

  @Test
  void aOpensAnEntryAndTheCursorStartsOnTheFirstEachTime() {
    var game = options(pong()).keys(DOWN, B);

    assertThat(game.chosen()).isEqualTo("1 Player");
    assertThat(game.keys(UP, A).chosen()).startsWith("Speed");
    assertThat(game.screens()).containsExactly("menu", "options", "menu", "options");
  }

  // Rule 2

  @Test
  void rightRaisesAnOptionAndLeftLowersItEachWrappingAtItsLimit() {
    var game = options(pong());
    assertThat(game.table.screenText())
        .endsWith("> Speed  2", "  Size   3", "  Score  5", "  Default");

    assertThat(game.keys(LEFT, LEFT).chosen()).isEqualTo("Speed  5");
    assertThat(game.keys(DOWN, RIGHT, RIGHT, RIGHT).chosen()).isEqualTo("Size   1");
    assertThat(game.keys(DOWN, LEFT, LEFT, LEFT, LEFT, LEFT, A).chosen()).isEqualTo("Score 15");
  }

  @Test
  void setGivesTheStartingValuesAndDefaultRestoresAllThree() {
    var game = options(pong().option("speed", 5).option("size", 1).option("score", 9));
    assertThat(game.table.screenText()).contains("> Speed  5", "  Size   1", "  Score  9");

    game.keys(UP, A);

    assertThat(game.table.screenText())
        .endsWith("  Speed  2", "  Size   3", "  Score  5", "> Default");
  }

  @Test
  void theOptionsSetTheNextMatch() {
    var game = options(pong()).keys(RIGHT, DOWN, LEFT, B, A).steps(41);

    assertThat(game.ball().x()).isEqualTo(126 - 4);
    assertThat(game.left().height()).isEqualTo(24);
  }

  @Test
  void padsWithOnlyUpDownAndACanStillChangeOptionsAndLeave() {
    var game = options(pong().pad("pad1", UP, DOWN, A).pad("pad2", UP, DOWN, A));

    assertThat(game.keys(A).chosen()).isEqualTo("Speed  3");
    assertThat(game.keys(UP).chosen()).isEqualTo("Back");
    assertThat(game.keys(A).screen()).isEqualTo("menu");
  }

  // Rule 6

  @ParameterizedTest
  @EnumSource(names = {"A", "B", "SELECT", "START"})
  void inTwoPlayerAPointWaitsForAnyButtonOnEitherPad(Key button) {
    var game = twoPlayer(pong()).missed().keys(UP, DOWN, LEFT, RIGHT).steps(1000);
    assertThat(game.table.screenText())
        .containsExactly("0", "1", "Player 2 scores", "Press a button");

    game.table.press("pad2", button);

    assertThat(game.screens()).containsExactly("menu", "play", "wait", "play");
  }

  @Test
  void inOnePlayerTheNextServeFollowsByItself() {
    var game = onePlayer(pong()).missed().missed();

    assertThat(game.table.events("point")).hasSize(2);
    assertThat(game.screens()).containsExactly("menu", "play");
  }

  // Rule 7

  @Test
  void startPausesAndResumePutsEverythingBack() {
    var game = twoPlayer(pong()).missed().keys(A).rally(1).steps(5);
    var before = List.of(game.table.boxes(), game.table.labels());

    game.table.press("pad2", START).after(ofSeconds(60));
    assertThat(game.table.screenText()).endsWith("> Resume", "  Exit");
    game.keys(DOWN, DOWN, A).steps(40);

    assertThat(List.of(game.table.boxes(), game.table.labels())).isEqualTo(before);
    assertThat(game.screens()).endsWith("play", "pause", "play");
  }

  @Test
  void exitLeavesAPausedGameForTheMenu() {
    var game = twoPlayer(pong()).keys(START, UP, A).steps(1000);

    assertThat(game.screens()).containsExactly("menu", "play", "pause", "menu");
  }

  // Rule 8

  @Test
  void theWinningScoreNamesTheWinnerAndAnyButtonReturnsToTheMenu() {
    var game = twoPlayer(pong().option("score", 2)).missed().keys(A).missed();

    assertThat(game.table.screenText()).contains("Player 2 wins!");
    assertThat(game.table.winners()).containsExactly(Player.TWO);
    assertThat(game.table.tunes()).endsWith(Note.FANFARE);
    assertThat(game.keys(B).screens()).endsWith("play", "done", "menu");
  }

  @Test
  void onePlayerEndsWithTheLongestRallyAndNoWinner() {
    var game = onePlayer(pong().option("score", 2).option("size", 1)).rally(3);

    game.table.hold("pad1", UP).until(() -> game.screen().equals("done"));

    assertThat(game.table.screenText()).contains("Longest rally: 3");
    assertThat(game.table.winners()).isEmpty();
    assertThat(game.table.events("rally"))
        .containsExactly(Map.of("longest", 3, "players", 1, "speed", 2, "size", 1));
    assertThat(game.table.events("finish")).containsExactly(Map.of("score", 3));
  }

  @Test
  void onePlayerShowsTheRallyAsItGrowsAndScoresForNoPlayerTwo() {
    var game = onePlayer(pong()).missed().rally(2);

    assertThat(game.table.screenText()).contains("Rally 2");
    assertThat(game.table.score()).isEqualTo(2);
    assertThat(game.table.scores().two()).isZero();
  }

  @Test
  void eachMatchHasOneStart() {
    var game = twoPlayer(pong().option("score", 1)).missed().keys(A, DOWN, A).missed().keys(A);

    assertThat(game.table.events().stream().map(Event::name))
        .filteredOn(List.of("start", "win")::contains)
        .containsExactly("start", "win", "start", "win");
  }

  @Test
  void theScreenNamesWhoScored() {
    assertThat(twoPlayer(pong().players("Ann", "Maximilián Schröder")).missed().table.screenText())
        .contains("Maximilian Sch scores");
  }

  // Rule 9

  @Test
  void whatIsHeldFromTheScreenBeforeOnlyMovesAPaddle() {
    var game = new PongTable(pong());

    game.table.hold("pad1", DOWN).hold("pad2", START).hold("pad2", A);
    assertThat(game.steps(2).left().y()).isEqualTo(56);
    assertThat(game.keys(START).steps(100).chosen()).isEqualTo("Resume");
    assertThat(game.keys(A).missed().steps(100).screen()).isEqualTo("wait");
  }

  @Test
  void twoButtonsInOneInstantLeaveOnlyOneScreen() {
    var game = twoPlayer(pong().option("score", 1)).missed();

    game.table.press(Control.of(Pong.PAD1, A), Control.of(Pong.PAD2, A));

    assertThat(game.screen()).isEqualTo("menu");
  }

  // A link that fails

  @Test
  void aCutChangesNothingOnAScreenThatWaits() {
    var game = new PongTable(pong().option("score", 2));

    assertOutlivesACut(game.keys(UP));
    assertOutlivesACut(game.keys(A, RIGHT, DOWN));
    assertOutlivesACut(game.keys(B, DOWN, A, START));
    assertOutlivesACut(game.keys(A).missed());
    assertOutlivesACut(game.keys(A).missed());

    assertThat(game.screens()).contains("menu", "options", "pause", "wait", "done");
  }

  private static void assertOutlivesACut(PongTable game) {
    var before = List.of(game.table.labels(), game.table.events());

    game.table.cutLink().press("pad1", A).after(ofSeconds(5)).resume().after(ofSeconds(5));

    assertThat(List.of(game.table.labels(), game.table.events())).isEqualTo(before);
  }

  @Test
  void theDisplaysMayBeRewrittenBetweenRalliesButNotDuringOne() {
    var game = twoPlayer(pong()).rally(2);

    assertThat(game.table.quietMoments()).isEqualTo(1);
    assertThat(game.keys(START).table.quietMoments()).isEqualTo(2);
    assertThat(game.keys(A).missed().table.quietMoments()).isEqualTo(3);
  }

  // Both sizes of screen

  @ParameterizedTest
  @CsvSource({"21, 8", "32, 16"})
  void everyLabelFitsTheScreen(int columns, int rows) {
    Setup setup =
        pong().option("score", 15).pad("pad1", UP, DOWN, A, START).pad("pad2", UP, DOWN, A);
    var game = options(rows == 16 ? setup.largeScreen() : setup);
    var labels = new HashSet<>(game.table.labels());
    labels.addAll(game.keys(UP, A).table.labels());
    labels.addAll(game.keys(A, START).table.labels());
    game.keys(A).table.until(() -> game.screen().equals("done"));
    labels.addAll(game.table.labels());
    labels.addAll(game.keys(A, DOWN, A).missed().table.labels());

    assertThat(labels)
        .hasSizeGreaterThan(15)
        .allMatch(label -> label.row() >= 0 && label.row() < rows)
        .allMatch(
            label -> label.column() >= 0 && label.column() + label.text().length() <= columns);
  }
}
