package arcade.api;

/**
 * A game that the {@code arcade} command can play.
 *
 * <p>Games are found by {@link java.util.ServiceLoader}: give the class a public constructor with
 * no arguments, and name it in {@code META-INF/services/arcade.api.Game}.
 */
public interface Game {
  /** Returns the game's name, and the parts and options that it needs. */
  About about();

  /**
   * Starts a new game, at launch and after each RESET. All parts are dark and silent, and no timer
   * of an earlier game survives. The fields of this object do survive, so keep all that changes
   * during a game in the {@link Play} that is made here.
   */
  Play start(Table table);
}
