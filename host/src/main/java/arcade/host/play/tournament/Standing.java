package arcade.host.play.tournament;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A player's line in a round robin's table.
 *
 * @param rank from 1; those whom nothing separates share one
 * @param player their place in the draw
 * @param won matches, walkovers included
 * @param lost likewise
 */
public record Standing(int rank, int player, int won, int lost) {
  /** Ranks by wins, and equals by their wins against each other. Those who withdrew come last. */
  public static List<Standing> of(Tournament tournament) {
    int count = tournament.draw().players().size();
    List<Match> decided = tournament.matches().stream().filter(match -> !match.isToCome()).toList();
    var won = new int[count];
    var lost = new int[count];
    var wonAmongEquals = new int[count];
    for (Match match : decided) {
      won[match.winner()]++;
      lost[match.loser()]++;
    }
    for (Match match : decided) {
      wonAmongEquals[match.winner()] += won[match.winner()] == won[match.loser()] ? 1 : 0;
    }
    Comparator<Integer> merit =
        Comparator.comparing(tournament::hasWithdrawn)
            .thenComparing(player -> -won[player])
            .thenComparing(player -> -wonAmongEquals[player]);
    var table = new ArrayList<Standing>();
    for (int player :
        IntStream.range(0, count).boxed().sorted(merit.thenComparing(tournament::name)).toList()) {
      Standing above = table.isEmpty() ? null : table.get(table.size() - 1);
      boolean level = above != null && merit.compare(above.player(), player) == 0;
      table.add(
          new Standing(
              above != null && level ? above.rank() : table.size() + 1,
              player,
              won[player],
              lost[player]));
    }
    return table;
  }
}
