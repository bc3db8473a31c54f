package arcade.games.followme;

import arcade.api.Difficulty;
import arcade.api.Elapsed;
import arcade.api.Player;
import arcade.api.Table;
import java.time.Duration;
import java.util.List;

/** The computer as player 2. It starts from the light, as a person does, and sometimes slips. */
final class FollowMeOpponent {
  private FollowMeOpponent() {}

  /** Returns what it will answer to the LED that has just lit, unless player 1 is quicker. */
  static Answer answer(Table table, Difficulty difficulty) {
    int quickest = difficulty.pick(520, 360, 260);
    int spread = difficulty.pick(260, 170, 110);
    // The sum of two throws: mostly middling, and seldom very quick or very slow.
    var time = Duration.ofMillis(quickest + table.random(spread) + table.random(spread));
    var reaction = new Elapsed(time, Duration.ZERO);
    boolean slips = table.random(difficulty.pick(5, 9, 16)) == 0;
    return slips
        ? new Answer(List.of(), List.of(Player.TWO), reaction)
        : new Answer(List.of(Player.TWO), List.of(), reaction);
  }
}
