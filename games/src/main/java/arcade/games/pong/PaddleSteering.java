package arcade.games.pong;

import arcade.api.Bot;
import arcade.api.Control;
import arcade.api.Key;
import arcade.api.Player;
import arcade.api.Table;
import org.jspecify.annotations.Nullable;

/**
 * A demo player's thumb. Holding a direction until the paddle is seen to arrive would overshoot by
 * the link's lag, so it holds for a counted time, and lets the paddle settle before it looks again.
 */
final class PaddleSteering {
  private static final int STEPS_TO_SETTLE = 4;

  private final Player side;
  private final Table table;
  private @Nullable Control held;
  private long stepsLeft;

  PaddleSteering(Player side, Table table) {
    this.side = side;
    this.table = table;
  }

  Player side() {
    return side;
  }

  /** Spends one step on moving the paddle this many pixels down, or up if negative. */
  void steer(Bot.Hands hands, int pixels) {
    if (stepsLeft > 1) {
      stepsLeft--;
    } else if (held != null) {
      letGo(hands);
    } else if (Math.abs(pixels) > Paddle.STRIDE) {
      held = Control.of(Pong.padOf(side), pixels < 0 ? Key.UP : Key.DOWN);
      hands.hold(held, true);
      stepsLeft = Math.abs(pixels) / Paddle.STRIDE;
    }
  }

  void letGo(Bot.Hands hands) {
    if (held != null) {
      hands.hold(held, false);
      held = null;
    }
    stepsLeft = STEPS_TO_SETTLE + table.lag().dividedBy(Bot.PERIOD);
  }
}
