package arcade.games.pong;

import arcade.api.Difficulty;
import arcade.api.Player;
import arcade.api.Screen;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Random;

/**
 * The computer as player 2. It sees the ball a reaction time late, looks only a little way ahead,
 * misjudges a steep ball more than a level one, and has a paddle no faster than anyone's.
 */
final class PongOpponent {
  private final int stepsToReact;
  private final int stepsOfForesight;
  private final int usualErrorPixels;
  private final Random random;
  private final Deque<Ball> unseen = new ArrayDeque<>();
  private boolean coming;
  private int misjudgement;

  PongOpponent(Difficulty difficulty, Random random) {
    this.random = random;
    stepsToReact = difficulty.pick(14, 11, 8);
    stepsOfForesight = stepsToReact + difficulty.pick(6, 12, 24);
    usualErrorPixels = difficulty.pick(23, 17, 11);
  }

  /** Returns its paddle one step on. */
  Paddle moved(Paddle paddle, Ball ballNow) {
    unseen.add(ballNow);
    if (unseen.size() <= stepsToReact) {
      return paddle;
    }
    int below = target(unseen.remove()) - paddle.middle();
    return paddle.moved(Math.abs(below) < Paddle.STRIDE ? 0 : Integer.signum(below));
  }

  private int target(Ball seen) {
    if (seen.receiver() == Player.ONE) {
      coming = false;
      return Screen.HEIGHT / 2;
    }
    if (!coming || seen.isInTheMiddle()) {
      double steepness = Math.abs((double) seen.fineDy() / seen.dx() / Ball.FINE);
      misjudgement = (int) (random.nextGaussian() * usualErrorPixels * (0.8 + steepness / 2));
      coming = true;
    }
    return seen.isInTheMiddle()
        ? Screen.HEIGHT / 2
        : seen.after(stepsOfForesight).middle() + misjudgement;
  }
}
