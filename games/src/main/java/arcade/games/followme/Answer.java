package arcade.games.followme;

import arcade.api.Elapsed;
import arcade.api.Event;
import arcade.api.Player;
import arcade.api.Presses;
import arcade.api.Scores;
import java.util.ArrayList;
import java.util.List;

/**
 * The press that ended a round, judged.
 *
 * @param right who pressed the matching button and no other
 * @param wrong who pressed anything else
 * @param reaction the time from the LED to the press
 */
record Answer(List<Player> right, List<Player> wrong, Elapsed reaction) {
  static Answer judge(Presses presses, List<Player> people, int led, Elapsed reaction) {
    var right = new ArrayList<Player>();
    var wrong = new ArrayList<Player>();
    for (Player player : people) {
      List<Integer> buttons = presses.buttons(FollowMe.keysOf(player));
      if (!buttons.isEmpty()) {
        (buttons.equals(List.of(led)) ? right : wrong).add(player);
      }
    }
    return new Answer(right, wrong, reaction);
  }

  boolean isBefore(Elapsed other) {
    return reaction.time().compareTo(other.time()) < 0;
  }

  boolean isEmpty() {
    return right.isEmpty() && wrong.isEmpty();
  }

  boolean isDeadHeat() {
    return right.size() + wrong.size() > 1;
  }

  boolean gainsAPoint() {
    return wrong.isEmpty() && !isDeadHeat();
  }

  /** Returns who pressed, in a round that was no dead heat. */
  Player player() {
    return (right.isEmpty() ? wrong : right).get(0);
  }

  Scores addTo(Scores before) {
    Scores after = gainsAPoint() ? before.plus(player(), 1) : before;
    for (Player player : wrong) {
      after = after.plus(player, -1);
    }
    return after;
  }

  Event event() {
    Event round = Event.named("round");
    return isDeadHeat()
        ? round.with("result", "tie")
        : round.with("result", gainsAPoint() ? "correct" : "wrong").with(player());
  }
}
