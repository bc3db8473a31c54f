package arcade.games.pong;

import arcade.api.Player;
import arcade.api.Screen;

/**
 * A paddle.
 *
 * @param x its left edge
 * @param y its top edge
 * @param height its height
 */
record Paddle(int x, int y, int height) {
  static final int WIDTH = 4;
  static final int STRIDE = 4;

  // From the middle the ball has 120 pixels to either face, which every speed divides. Each paddle
  // also lies within one byte of a display's row.
  static final int LEFT_X = 2;
  static final int RIGHT_X = Screen.WIDTH - LEFT_X - WIDTH;

  static Paddle of(Player side, int size) {
    int height = 8 + 8 * size;
    return new Paddle(side.pick(LEFT_X, RIGHT_X), (Screen.HEIGHT - height) / 2, height);
  }

  /** Returns the paddle one step up (-1) or down (1), as far as the walls allow. */
  Paddle moved(int direction) {
    int next = Math.max(0, Math.min(Screen.HEIGHT - height, y + direction * STRIDE));
    return new Paddle(x, next, height);
  }

  /** Returns the paddle where a knob points: -1 is against the top, and 1 against the bottom. */
  Paddle at(double position) {
    return new Paddle(x, (int) Math.round((position + 1) / 2 * (Screen.HEIGHT - height)), height);
  }

  /** Returns the paddle level with another. */
  Paddle beside(Paddle other) {
    return new Paddle(x, other.y, height);
  }

  int middle() {
    return y + height / 2;
  }

  /** Returns how far the ball's middle is below the paddle's. */
  int offsetOf(Ball ball) {
    return ball.middle() - middle();
  }

  /** Returns the offset at which the ball just slips past. */
  int reach() {
    return (height + Ball.SIZE) / 2;
  }

  boolean covers(Ball ball) {
    return Math.abs(offsetOf(ball)) < reach();
  }

  Screen.Box box() {
    return new Screen.Box(x, y, WIDTH, height);
  }
}
