package arcade.host.play.session;

import arcade.api.About;
import arcade.api.Event;
import arcade.api.Scores;

/** Someone who follows a session: a terminal, a page or the event log. Called on the scheduler. */
public interface SessionListener {
  /** Another game has taken the place of the last. It starts when the board is ready. */
  default void gameChanged(About game) {}

  /** A game is about to start from nothing, so what the last one showed no longer holds. */
  default void cleared() {}

  /** The game has told the players what to do next. */
  default void said(String text) {}

  default void scored(Scores scores) {}

  default void logged(Event event) {}

  /** Play is held up for this reason; or, if it is empty, goes on. */
  default void paused(String reason) {}

  /** Something is amiss, though play goes on. */
  default void warned(String warning) {}
}
