package arcade.host.bench;

import arcade.api.Control;
import arcade.api.Key;
import arcade.api.Player;
import arcade.host.sim.SimulatedBoard;
import arcade.host.sim.SimulatedParts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A script for both of Pong's pads, on the simulator's clock. */
final class PadScript {
  private static final long TAP_MICROS = 80_000;

  /** A key goes down or up. */
  record Move(long micros, Player player, Key key, boolean down) {}

  private final List<Move> moves = new ArrayList<>();

  void hold(Player player, Key key, long from, long until) {
    moves.add(new Move(from, player, key, true));
    moves.add(new Move(until, player, key, false));
  }

  void tap(Player player, Key key, long at) {
    hold(player, key, at, at + TAP_MICROS);
  }

  /** Returns the presses of some keys. */
  List<Move> presses(Key... keys) {
    return moves.stream().filter(m -> m.down() && List.of(keys).contains(m.key())).toList();
  }

  /** Hands the script to the simulator, and waits for its end. */
  void perform(SimulatedParts pads, SimulatedBoard board) {
    moves.sort(Comparator.comparingLong(Move::micros));
    for (Move move : moves) {
      var control = new Control("pad" + move.player().number(), move.key().ordinal());
      pads.hold(board.at(move.micros()), control, move.down());
    }
    board.awaitTime(moves.get(moves.size() - 1).micros());
  }
}
