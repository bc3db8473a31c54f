package arcade.games.blowthemine;

import arcade.api.Difficulty;
import arcade.api.Key;
import arcade.api.Player;
import arcade.api.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;

/**
 * The computer as player 2. It is told only what the field shows. Nothing beats chance but knowing
 * the other side's habits: so the easy one has habits, the normal one has none, and the hard one
 * learns yours from one rematch to the next.
 */
final class MineOpponent {
  /** How many of the person's guesses and mines it bears in mind. */
  private static final int MEMORY = 12;

  private final Table table;
  private final Difficulty difficulty;
  private final List<Spot> theirGuesses = new ArrayList<>();
  private final List<Spot> theirMines = new ArrayList<>();

  MineOpponent(Table table, Difficulty difficulty) {
    this.table = table;
    this.difficulty = difficulty;
  }

  void sawGuess(Player guesser, Spot spot, boolean hit) {
    if (guesser == Player.ONE) {
      remember(theirGuesses, spot);
    } else if (hit) {
      remember(theirMines, spot);
    }
  }

  Set<Spot> lay() {
    if (difficulty == Difficulty.EASY) {
      Spot first = Spot.values()[table.random(4)];
      return EnumSet.of(first, first.toward(Key.RIGHT));
    }
    ToIntFunction<Spot> liking = spot -> 100 / weight(theirGuesses, spot);
    Spot first = choose(Set.of(), liking);
    return EnumSet.of(first, choose(Set.of(first), liking));
  }

  /** Returns its next guess, which now and then is one that it forgot having tried. */
  Spot guess(Set<Spot> tried) {
    if (!tried.isEmpty() && table.random(difficulty.pick(6, 12, 24)) == 0) {
      return List.copyOf(tried).get(table.random(tried.size()));
    }
    return difficulty == Difficulty.EASY
        ? Collections.min(untried(tried))
        : choose(tried, spot -> weight(theirMines, spot));
  }

  private void remember(List<Spot> memory, Spot spot) {
    if (difficulty == Difficulty.HARD) {
      memory.add(spot);
      if (memory.size() > MEMORY) {
        memory.remove(0);
      }
    }
  }

  private static int weight(List<Spot> memory, Spot spot) {
    return 1 + 4 * Collections.frequency(memory, spot);
  }

  private Spot choose(Set<Spot> taken, ToIntFunction<Spot> weight) {
    var lots = new ArrayList<Spot>();
    untried(taken).forEach(spot -> lots.addAll(Collections.nCopies(weight.applyAsInt(spot), spot)));
    return lots.get(table.random(lots.size()));
  }

  private static Set<Spot> untried(Set<Spot> tried) {
    Set<Spot> rest = EnumSet.allOf(Spot.class);
    rest.removeAll(tried);
    return rest;
  }
}
