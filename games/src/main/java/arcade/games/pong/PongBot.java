package arcade.games.pong;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;

import arcade.api.Bot;
import arcade.api.Control;
import arcade.api.Key;
import arcade.api.Pad;
import arcade.api.Part;
import arcade.api.Player;
import arcade.api.Screen;
import arcade.api.Table;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;

/** Two demo players, who start a 2 Player match, keep up each rally for a few hits, and miss. */
final class PongBot implements Bot {
  private static final Duration READ_A_SCREEN = ofMillis(700);
  private static final Duration SAVOUR_A_WIN = ofSeconds(5);
  private static final int MOST_HITS = 4;
  private static final int STEPS_OF_FORESIGHT = 36;
  private static final int MISS_BY = 10;

  private final Supplier<Scene> screen;
  private final Table table;
  private final Random random;
  private final List<PaddleSteering> players;

  private String lastScreen = "";
  private Duration onScreen = Duration.ZERO;
  private int hitsToMake;
  private int lastRally;
  private double aim;

  PongBot(Supplier<Scene> screen, Table table, Random random) {
    this.screen = screen;
    this.table = table;
    this.random = random;
    players = List.of(new PaddleSteering(Player.ONE, table), new PaddleSteering(Player.TWO, table));
  }

  @Override
  public void act(Hands hands) {
    Scene scene = screen.get();
    if (!scene.name().equals(lastScreen)) {
      lastScreen = scene.name();
      onScreen = Duration.ZERO;
      hitsToMake = random.nextInt(1, MOST_HITS + 1);
      players.forEach(player -> player.letGo(hands));
    }
    onScreen = onScreen.plus(PERIOD);
    Duration thought = scene.name().equals(PongScreens.DONE) ? SAVOUR_A_WIN : READ_A_SCREEN;
    if (scene instanceof Scene.Playing playing) {
      rally(playing.match(), hands);
    } else if (onScreen.compareTo(thought.plus(table.lag())) >= 0) {
      onScreen = Duration.ZERO;
      hands.tap(wayOn(scene));
    }
  }

  private Control wayOn(Scene scene) {
    for (Part<Pad> pad : List.of(Pong.PAD1, Pong.PAD2)) {
      if (scene.name().equals(PongScreens.OPTIONS) && table.part(pad).has(Key.B)) {
        return Control.of(pad, Key.B);
      }
    }
    boolean elsewhere =
        scene instanceof Scene.Choosing choosing
            && !Set.of(
                    PongScreens.TWO_PLAYER,
                    PongScreens.VERSUS,
                    PongScreens.RESUME,
                    PongScreens.BACK)
                .contains(choosing.menu().chosen());
    return Control.of(Pong.PAD1, elsewhere ? Key.DOWN : Key.A);
  }

  private void rally(PongMatch match, Hands hands) {
    if (match.rally() != lastRally) {
      lastRally = match.rally();
      aim = random.nextDouble(-0.6, 0.6);
    }
    for (PaddleSteering player : players) {
      Paddle paddle = match.paddle(player.side());
      if (player.side() == match.ball().receiver()) {
        player.steer(hands, paddle, target(match, paddle) - paddle.middle());
      } else {
        player.steer(hands, paddle, match.isSolo() ? 0 : Screen.HEIGHT / 2 - paddle.middle());
      }
    }
  }

  /** Returns where the receiver wants the middle of their paddle. */
  private int target(PongMatch match, Paddle paddle) {
    int y = match.ball().after(STEPS_OF_FORESIGHT).middle();
    if (match.rally() < hitsToMake) {
      return y + (int) (aim * paddle.reach());
    }
    return y + (paddle.reach() + MISS_BY) * (y < Screen.HEIGHT / 2 ? 1 : -1);
  }
}
