package arcade.api;

import java.util.Random;

/** One game in progress. A game with nothing to do after an interruption can be a lambda. */
@FunctionalInterface
public interface Play {
  /** Called with everything that went down in one instant at the board. */
  void pressed(Presses presses);

  /**
   * Called when a button or key is let go, in its true order among the presses. What is let go
   * while the link is down is not reported: ask {@link Buttons#held} or {@link Pad#held} after
   * {@link #resumed}.
   */
  default void released(Control control, Moment at) {}

  /**
   * Called when play goes on after the link was lost, or it or the host stalled. Timers stood still
   * meanwhile and the parts show what they showed, but for up to a second before that the players
   * may have been unheard. Anything being timed should start again: moments from before cannot be
   * compared with later ones.
   */
  default void resumed() {}

  /** Returns the players for {@code --demo}. Unless overridden, they press things at random. */
  default Bot bot(Random random) {
    return hands -> {
      if (random.nextInt(20) == 0 && !hands.controls().isEmpty()) {
        hands.tap(hands.controls().get(random.nextInt(hands.controls().size())));
      }
    };
  }
}
