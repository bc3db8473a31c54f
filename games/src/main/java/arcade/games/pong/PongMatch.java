package arcade.games.pong;

import static java.time.Duration.ofMillis;

import arcade.api.Control;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.Pad;
import arcade.api.Part;
import arcade.api.Player;
import arcade.api.Scores;
import arcade.api.Table;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;

/** The play on the court, from the first serve to the winning score. */
final class PongMatch {
  private static final Duration STEP = ofMillis(25);
  private static final int STEPS_TO_STAND = 40;
  private static final int MOST_STEPS_OF_GRACE = 3;

  /**
   * What was chosen in the menus.
   *
   * @param solo true for 1 Player
   * @param speed the Speed option
   * @param size the Size option
   * @param score the points to win
   */
  record Terms(boolean solo, int speed, int size, int score) {}

  private final Table table;
  private final Terms terms;
  private final BiConsumer<PongMatch, Player> scored;
  private final Random random;
  private final ScreenLayout display;
  private final Set<Control> tapped = new HashSet<>();

  private Paddle left;
  private Paddle right;
  private Ball ball;
  private Scores scores = Scores.NIL;
  private int stepsToStand;
  private int stepsWaited;
  private int rally;
  private int longestRally;

  /** Sets up the first serve. After each point, play stops and {@code scored} is told whose. */
  PongMatch(Table table, Terms terms, BiConsumer<PongMatch, Player> scored) {
    this.table = table;
    this.terms = terms;
    this.scored = scored;
    random = table.random();
    display = new ScreenLayout(table);
    left = Paddle.of(Player.ONE, terms.size());
    right = Paddle.of(Player.TWO, terms.size());
    ball = serveTo(Player.ONE);
  }

  /** Plays on from where things are, once the ball has stood for a second. */
  void playOn() {
    table.cancelTimers();
    tapped.clear();
    stepsToStand = STEPS_TO_STAND;
    table.every(STEP, this::step);
    draw();
  }

  /** Remembers a press until the next step, by when it may have been let go. */
  void press(Player pad, Key key) {
    tapped.add(Control.of(Pong.padOf(pad), key));
  }

  Ball ball() {
    return ball;
  }

  Paddle paddle(Player side) {
    return side.pick(left, right);
  }

  Scores scores() {
    return scores;
  }

  int rally() {
    return rally;
  }

  int longestRally() {
    return longestRally;
  }

  boolean isSolo() {
    return terms.solo();
  }

  boolean isOver() {
    return Math.max(scores.one(), scores.two()) >= terms.score();
  }

  /** A serve slopes by a quarter to a half, so a paddle left in the middle misses it. */
  private Ball serveTo(Player receiver) {
    int pixels = terms.speed() + 1;
    int slope = random.nextInt(Ball.FINE / 4, Ball.FINE / 2 + 1) * (random.nextBoolean() ? 1 : -1);
    return Ball.inTheMiddle(receiver.pick(-pixels, pixels), pixels * slope);
  }

  private void step() {
    left = left.moved(direction(Player.ONE));
    right = right.moved(direction(Player.TWO));
    tapped.clear();
    if (stepsToStand > 0) {
      stepsToStand--;
    } else {
      ball = ball.moved();
      if (ball.isAtTheLine()) {
        judge();
      }
    }
    draw();
  }

  private int direction(Player side) {
    return (steers(side, Key.DOWN) ? 1 : 0) - (steers(side, Key.UP) ? 1 : 0);
  }

  private boolean steers(Player side, Key key) {
    return isDown(side, key) || (terms.solo() && isDown(side.other(), key));
  }

  private boolean isDown(Player pad, Key key) {
    Part<Pad> part = Pong.padOf(pad);
    return table.part(part).held(key) || tapped.contains(Control.of(part, key));
  }

  private void judge() {
    Player receiver = ball.receiver();
    if (paddle(receiver).covers(ball)) {
      ball = ball.returnedBy(paddle(receiver));
      stepsWaited = 0;
      rally++;
      longestRally = Math.max(longestRally, rally);
      table.part(Pong.BUZZER).beep(receiver.pick(440, 523), 40);
    } else if (stepsWaited < stepsOfGrace()) {
      stepsWaited++;
    } else {
      // A still paddle may mean a dead link. A deadline fires only if the board is there.
      table.cancelTimers();
      table.deadline(Duration.ZERO, () -> award(receiver.other()));
    }
  }

  private long stepsOfGrace() {
    return Math.min(MOST_STEPS_OF_GRACE, table.lag().plus(STEP).minusNanos(1).dividedBy(STEP));
  }

  private void award(Player scorer) {
    scores = scores.plus(scorer, 1);
    ball = serveTo(scorer.other());
    stepsWaited = 0;
    rally = 0;
    table.part(Pong.BUZZER).beep(196, 250);
    table.show(scores);
    table.log(Event.named("point").with(scorer).with(scores));
    scored.accept(this, scorer);
  }

  private void draw() {
    display.court(List.of(ball.box(), left.box(), right.box()), scores);
  }
}
