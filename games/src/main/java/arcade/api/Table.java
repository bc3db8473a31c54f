package arcade.api;

import java.time.Duration;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Consumer;

/** A game's whole world: its parts, options and clock, and the people watching. */
public interface Table {
  /** Returns one of the parts listed in {@link About}. */
  <T> T part(Part<T> part);

  /** Returns an option's value, else its default, else nothing. */
  OptionalInt optional(Option option);

  /** Returns the value of an option that has a default. */
  default int option(Option option) {
    return optional(option).orElseThrow();
  }

  /** Returns a new generator, seeded by {@code --seed} or else by the moment of this call. */
  Random random();

  /** Makes a call after a time, without waiting for the board. */
  Timer after(Duration delay, Runnable call);

  /**
   * Makes a call once in every period, the first a period from now. Ticks never wait for the board,
   * and those that the host missed in a stall are dropped.
   */
  Timer every(Duration period, Runnable call);

  /**
   * Makes a call once this much time has passed at the board and every press made before then has
   * been delivered. It never fires while the link is down, so use it, even with no delay, before
   * holding silence against a player.
   */
  Timer deadline(Duration delay, Runnable call);

  /**
   * Makes a call when the LEDs and buzzers have done what they were told so far, with the moment at
   * which they did. Presses made before it are delivered before the call, and later ones after.
   */
  Timer whenLit(Consumer<Moment> call);

  /** Like {@link #whenLit}, but also waits until the displays have caught up. */
  Timer whenShown(Consumer<Moment> call);

  /**
   * Calls off every timer, deadline and wait asked for so far: the usual first step into a new
   * phase.
   */
  void cancelTimers();

  /** Returns the measured time for a change to reach the board and an answer to come back. */
  Duration lag();

  /**
   * Says that nothing urgent will happen for a moment, as between rounds. The host uses it to
   * rewrite the displays, in case one has lost bytes or power.
   */
  void quiet();

  /**
   * Says that the game is waiting for people, who may be mending a wire: calls {@link #quiet} every
   * few seconds, until the timers are cancelled.
   */
  default void idle() {
    every(Duration.ofSeconds(5), this::quiet);
  }

  /** Tells the players what to do next, in the terminal and the page. Replaces the last text. */
  void say(String text);

  /** Shows the scores in the terminal and the page. */
  void show(Scores scores);

  /** Writes to the event log. */
  void log(Event event);

  /** Logs the {@code win} event. A demo ends shortly after. */
  void win(Player winner);

  /** Logs the {@code start} event, for a new game that begins without RESET. */
  void rematch();
}
