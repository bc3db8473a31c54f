package arcade.host.board.link;

import java.time.Duration;

/**
 * A source of traffic that can wait, such as a display. It is asked for work only when the wire is
 * about to run dry, so what it sends is never stale and nothing urgent queues behind much of it.
 */
public interface TrafficSource {
  /** How badly a source wants the wire, least first. */
  enum Need {
    NOTHING,
    /** Could use time that would otherwise be wasted. */
    SPARE_TIME,
    /** Is rewriting what should be right already. */
    UPKEEP,
    /** Has a change to show. */
    CHANGE,
    /** Would lose input by waiting. */
    OVERDUE
  }

  Need need();

  /** Sends the next few milliseconds' worth. */
  void sendSome();

  /**
   * Returns how far ahead of the wire to work. That keeps it busy when the host wakes late, but is
   * also time that an LED may have to wait.
   */
  default Duration lead() {
    return Duration.ofNanos(2_500_000);
  }
}
