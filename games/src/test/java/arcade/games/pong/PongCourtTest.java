package arcade.games.pong;

import static arcade.games.pong.PongTable.onePlayer;
import static arcade.games.pong.PongTable.pong;
import static arcade.games.pong.PongTable.twoPlayer;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Key;
import arcade.api.Player;
import arcade.api.Scores;
import arcade.api.Screen.Box;
import arcade.kit.Setup;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules are numbered as in docs/pong.md. */
class PongCourtTest {
  private static final Box MIDDLE = new Box(126, 62, 4, 4);
  private static final int LEFT_LINE = 6;
  private static final int RIGHT_LINE = 246;

  private static boolean touches(Box ball, Box paddle) {
    return ball.y() + ball.height() > paddle.y() && ball.y() < paddle.y() + paddle.height();
  }

  // Rule 3

  @Test
  void inOnePlayerEitherPadMovesBothPaddles() {
    var game = onePlayer(pong());

    game.table.hold("pad2", Key.UP);
    assertThat(List.of(game.steps(2).left().y(), game.right().y())).containsOnly(40);
    game.table.hold("pad1", Key.UP);
    assertThat(List.of(game.steps(1).left().y(), game.right().y())).containsOnly(36);
  }

  @Test
  void inTwoPlayerEachPadMovesItsOwnPaddleAsFarAsTheWall() {
    var game = twoPlayer(pong());

    game.table.hold("pad1", Key.UP).hold("pad2", Key.DOWN);

    assertThat(List.of(game.steps(3).left().y(), game.right().y())).containsExactly(36, 60);
    assertThat(List.of(game.steps(30).left().y(), game.right().y())).containsExactly(0, 96);
  }

  @Test
  void aTapShorterThanAStepMovesAPaddleOnce() {
    assertThat(twoPlayer(pong()).keys(Key.DOWN).steps(5).left().y()).isEqualTo(52);
  }

  // Rule 4

  @Test
  void theBallStandsInTheMiddleForASecondBeforeAServe() {
    var game = twoPlayer(pong());

    assertThat(game.steps(40).ball()).isEqualTo(MIDDLE);
    assertThat(game.steps(1).ball().x()).isEqualTo(123);
  }

  @Test
  void theBallIsServedTowardTheSideThatLostTheLastPoint() {
    var game = twoPlayer(pong().option("size", 1));
    assertThat(game.missed().keys(Key.A).steps(41).ball().x()).isLessThan(MIDDLE.x());

    game.rally(1).table.hold("pad2", game.ball().y() < 64 ? Key.DOWN : Key.UP);
    game.missed();

    assertThat(game.table.scores()).isEqualTo(new Scores(1, 1));
    assertThat(game.keys(Key.A).steps(41).ball().x()).isGreaterThan(MIDDLE.x());
  }

  @Test
  void theBallBouncesOffTheTopAndBottom() {
    assertThat(new Ball(100, 10, 3, -30).moved()).isEqualTo(new Ball(103, 20, 3, 30));
    assertThat(new Ball(100, 1974, 3, 30).moved()).isEqualTo(new Ball(103, 1964, 3, -30));
  }

  @ParameterizedTest
  @CsvSource({"45, -45", "53, -24", "62, 0", "71, 24", "79, 45"})
  void theBallLeavesAPaddleAtAnAngleSetByWhereItStruck(int y, int fineDy) {
    var ball = new Ball(LEFT_LINE, y * Ball.FINE, -3, 7);

    assertThat(ball.returnedBy(Paddle.of(Player.ONE, 3)))
        .isEqualTo(new Ball(LEFT_LINE, y * Ball.FINE, 3, fineDy));
  }

  @Test
  void everyPaddleHitBeeps() {
    var game = twoPlayer(pong());

    assertThat(game.rally(1).ball().x()).isEqualTo(LEFT_LINE);
    assertThat(game.rally(1).ball().x()).isEqualTo(RIGHT_LINE);
    assertThat(game.table.tunes()).hasSize(2).allMatch(tune -> tune.size() == 1);
    assertThat(game.table.scores()).isEqualTo(Scores.NIL);
  }

  // Rule 5

  @Test
  void aBallThatPassesAPaddleScoresForTheOtherSide() {
    var game = twoPlayer(pong()).missed();

    assertThat(game.table.events("point"))
        .containsExactly(Map.of("player", 2, "scores", List.of(0, 1)));
    assertThat(game.table.screenText()).startsWith("0", "1");
  }

  /** Player 1 starts to move so that the paddle covers the ball some steps after its arrival. */
  @ParameterizedTest
  @CsvSource({
    "0, 0, true",
    "0, 1, false",
    "2, 1, true",
    "2, 2, false",
    "25, 1, true",
    "25, 2, false",
    "26, 2, true",
    "26, 3, false",
    "70, 3, true",
    "200, 3, true",
    "200, 4, false"
  })
  void aBallWaitsAtTheLineForTheLagInWholeStepsAndAtMostThree(int lag, int late, boolean saved) {
    var rehearsal = twoPlayer(pong().lag(ofMillis(50)));
    rehearsal.table.until(() -> rehearsal.ball().x() == LEFT_LINE);
    Box arrival = rehearsal.ball();
    int gap = Math.abs(arrival.y() - MIDDLE.y()) - 17;
    var game = twoPlayer(pong().lag(ofMillis(lag)));

    int firstStep = 80 + late - (gap + 3) / 4 + 1;
    game.table.after(ofMillis(25L * firstStep - 1 - lag));
    game.table.hold("pad1", arrival.y() < 62 ? Key.UP : Key.DOWN).after(ofSeconds(1));

    assertThat(game.table.events("point")).hasSize(saved ? 0 : 1);
  }

  // A link that fails

  @Test
  void aDeadLinkInventsNoPointAndTheBallThenStandsForASecond() {
    var game = twoPlayer(pong()).steps(70);

    game.table.cutLink().after(ofSeconds(10)).resume();
    Box waiting = game.ball();

    assertThat(game.steps(40).ball()).isEqualTo(waiting);
    assertThat(waiting.x()).isEqualTo(LEFT_LINE);
    assertThat(game.table.events("point")).isEmpty();
    assertThat(game.steps(1).table.events("point")).hasSize(1);
  }

  @Test
  void aPlayerWhoWasCutOffCanStillSaveTheBall() {
    var game = twoPlayer(pong()).steps(70);

    game.table.cutLink().after(ofSeconds(10)).resume();

    assertThat(game.rally(1).steps(1).ball().x()).isEqualTo(LEFT_LINE + 3);
  }

  // Rules 4 and 7, at every speed and size

  /** The lag keeps a ball at the line in sight, even one that is missed. */
  @Property(generation = GenerationMode.EXHAUSTIVE)
  void theBallNeverLeavesTheCourtOrPassesThroughAPaddle(
      @ForAll @IntRange(min = 1, max = 5) int speed,
      @ForAll @IntRange(min = 1, max = 5) int size,
      @ForAll @IntRange(max = 2) int seed) {
    var game =
        twoPlayer(pong().seed(seed).lag(ofMillis(50)).option("speed", speed).option("size", size));
    game.table.letBotPlay();

    while (game.table.winners().isEmpty()) {
      List<Box> before = game.table.boxes();
      List<Box> after = game.steps(1).table.boxes();
      assertThat(game.table.now()).isLessThan(ofMinutes(10));
      if (before.isEmpty()) {
        continue;
      }
      Box ball = before.get(0);
      assertThat(ball.x()).isBetween(LEFT_LINE, RIGHT_LINE);
      assertThat(ball.y()).isBetween(0, 124);
      int moved = after.isEmpty() ? 0 : Math.abs(after.get(0).x() - ball.x());
      if (ball.x() == LEFT_LINE || ball.x() == RIGHT_LINE) {
        Box paddle = before.get(ball.x() == LEFT_LINE ? 1 : 2);
        assertThat(moved).isEqualTo(touches(ball, paddle) ? speed + 1 : 0);
      } else if (!ball.equals(MIDDLE)) {
        assertThat(moved).isEqualTo(speed + 1);
      }
    }
  }

  @Property(tries = 300, seed = "2", edgeCases = EdgeCasesMode.NONE)
  void aPaddleReturnsExactlyTheBallsThatTouchIt(
      @ForAll @IntRange(min = 1, max = 5) int speed,
      @ForAll @IntRange(min = 1, max = 5) int size,
      @ForAll @IntRange(min = -12, max = 12) int moves,
      @ForAll long seed) {
    var game = twoPlayer(pong().seed(seed).option("speed", speed).option("size", size));
    IntStream.range(0, Math.abs(moves))
        .forEach(i -> game.keys(moves < 0 ? Key.UP : Key.DOWN).steps(1));
    Box paddle = game.left();
    game.table.until(() -> game.ball().x() == LEFT_LINE + speed + 1);

    // With the link cut, a missed ball stays in sight.
    game.table.cutLink().after(PongTable.STEP);
    Box ball = game.ball();
    game.table.resume().after(ofMillis(1100));

    assertThat(game.table.events("point")).hasSize(touches(ball, paddle) ? 0 : 1);
  }

  @Property(tries = 100, seed = "3", edgeCases = EdgeCasesMode.NONE)
  void pauseAndResumeChangeNothing(
      @ForAll @IntRange(min = 1, max = 5) int speed,
      @ForAll @IntRange(min = 1, max = 5) int size,
      @ForAll boolean solo,
      @ForAll @IntRange(min = 1, max = 3) int hits,
      @ForAll @IntRange(min = 0, max = 39) int stepsAfterAHit,
      @ForAll long seed) {
    Setup setup = pong().seed(seed).option("speed", speed).option("size", size);
    Supplier<PongTable> midRally =
        () -> (solo ? onePlayer(setup) : twoPlayer(setup)).rally(hits).steps(stepsAfterAHit);
    var straight = midRally.get();
    var paused = midRally.get().keys(Key.START).steps(77).keys(Key.UP, Key.UP, Key.A).steps(40);

    for (int step = 0; step < 300; step++) {
      assertThat(paused.table.boxes()).isEqualTo(straight.table.boxes());
      assertThat(paused.table.labels()).isEqualTo(straight.table.labels());
      straight.steps(1);
      paused.steps(1);
    }
  }
}
