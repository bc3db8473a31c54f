package arcade.host.play.tournament;

/** Something that has happened in a tournament. A player is their place in the draw, from 0. */
public sealed interface Step {
  int player();

  /** The player won the match of this number. */
  record Win(int player, int match) implements Step {}

  /** The player went home, and loses every match that they have not played. */
  record Withdrawal(int player) implements Step {}
}
