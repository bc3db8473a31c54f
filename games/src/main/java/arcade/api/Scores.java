package arcade.api;

/**
 * Both players' scores.
 *
 * @param one player 1's
 * @param two player 2's
 */
public record Scores(int one, int two) {
  /** The scores before the first point. */
  public static final Scores NIL = new Scores(0, 0);

  /** Returns one player's score. */
  public int of(Player player) {
    return player == Player.ONE ? one : two;
  }

  /** Returns the scores after a player has gained these points, or lost them if negative. */
  public Scores plus(Player player, int points) {
    return player == Player.ONE ? new Scores(one + points, two) : new Scores(one, two + points);
  }
}
