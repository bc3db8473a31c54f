package arcade.games.pong;

import arcade.api.Bot;
import arcade.api.Control;
import arcade.api.Key;
import arcade.api.Player;
import arcade.api.Screen;
import arcade.api.Table;
import org.jspecify.annotations.Nullable;

/**
 * How a demo player moves a paddle. Holding a direction until the paddle is seen to arrive would
 * overshoot by the link's lag, so it holds for a counted time, and lets the paddle settle before it
 * looks again.
 */
final class PaddleSteering {
  private static final int STEPS_TO_SETTLE = 4;

  private final Player side;
  private final Table table;
  private @Nullable Control held;
  private long stepsLeft;
  private double knob;

  PaddleSteering(Player side, Table table) {
    this.side = side;
    this.table = table;
  }

  Player side() {
    return side;
  }

  /** Spends one step on moving the paddle this many pixels down, or up if negative. */
  void steer(Bot.Hands hands, Paddle paddle, int pixels) {
    if (table.part(Pong.padOf(side)).isKnob()) {
      turn(hands, paddle, pixels);
    } else if (stepsLeft > 1) {
      stepsLeft--;
    } else if (held != null) {
      letGo(hands);
    } else if (Math.abs(pixels) > Paddle.STRIDE) {
      held = Control.of(Pong.padOf(side), pixels < 0 ? Key.UP : Key.DOWN);
      hands.hold(held, true);
      stepsLeft = Math.abs(pixels) / Paddle.STRIDE;
    }
  }

  private void turn(Bot.Hands hands, Paddle paddle, int pixels) {
    double perPixel = 2.0 / (Screen.HEIGHT - paddle.height());
    double wanted = Math.max(-1, Math.min(1, (paddle.y() + pixels) * perPixel - 1));
    double most = Paddle.STRIDE * perPixel;
    knob += Math.max(-most, Math.min(most, wanted - knob));
    hands.turn(Pong.padOf(side), knob);
  }

  void letGo(Bot.Hands hands) {
    if (held != null) {
      hands.hold(held, false);
      held = null;
    }
    stepsLeft = STEPS_TO_SETTLE + table.lag().dividedBy(Bot.PERIOD);
  }
}
