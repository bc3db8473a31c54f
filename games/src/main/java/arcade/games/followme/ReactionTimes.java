package arcade.games.followme;

import arcade.api.Elapsed;
import arcade.api.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** How fast each player's matching presses were, in the rounds that they did not jump. */
final class ReactionTimes {
  private final List<Double> ofOne = new ArrayList<>();
  private final List<Double> ofTwo = new ArrayList<>();

  void add(Player player, Elapsed reaction) {
    player.pick(ofOne, ofTwo).add(reaction.millis());
  }

  String summary(Player player, String name) {
    List<Double> times = player.pick(ofOne, ofTwo).stream().sorted().toList();
    if (times.isEmpty()) {
      return name + ": no right answer was timed.";
    }
    double median = (times.get((times.size() - 1) / 2) + times.get(times.size() / 2)) / 2;
    return String.format(
        Locale.ROOT, "%s: best %.0f ms, median %.0f ms.", name, times.get(0), median);
  }
}
