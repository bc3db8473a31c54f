package arcade.kit;

import arcade.api.Bot;
import arcade.api.Control;
import arcade.api.Moment;
import arcade.api.Presses;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** What is held down at the board, by a test or a bot. Each change crosses the link to the game. */
final class Fingers implements Bot.Hands {
  private final Clock clock;
  private final Board board;
  private final Consumer<Presses> game;
  private final Set<Control> down = new HashSet<>();
  private int loseOneTapIn;
  private int taps;

  Fingers(Clock clock, Board board, Consumer<Presses> game) {
    this.clock = clock;
    this.board = board;
    this.game = game;
  }

  void loseOneTapIn(int count) {
    loseOneTapIn = count;
  }

  void push(List<Control> controls) {
    controls.forEach(this::check);
    Set<Control> fresh = new HashSet<>(controls);
    fresh.removeAll(down);
    down.addAll(fresh);
    if (!fresh.isEmpty()) {
      var presses = new Presses(new Moment(clock.now().toNanos(), 0), fresh);
      board.report(
          () -> {
            board.heldAsTheGameKnows.addAll(fresh);
            game.accept(presses);
          });
    }
  }

  void lift(Control control) {
    check(control);
    down.remove(control);
    board.report(() -> board.heldAsTheGameKnows.remove(control));
  }

  /** Ends a cut. The game learns what is held now, but not as presses. */
  void reconnect() {
    if (board.linkIsCut) {
      board.linkIsCut = false;
      board.heldAsTheGameKnows.clear();
      board.heldAsTheGameKnows.addAll(down);
    }
  }

  private void check(Control control) {
    if (!board.controls.contains(control)) {
      throw new IllegalArgumentException("no " + control + "; the game has " + board.controls);
    }
  }

  @Override
  public List<Control> controls() {
    return List.copyOf(board.controls);
  }

  @Override
  public void tap(Control control) {
    if (loseOneTapIn == 0 || taps++ % loseOneTapIn != 0) {
      push(List.of(control));
      clock.after(TAP, () -> lift(control));
    }
  }

  @Override
  public void hold(Control control, boolean held) {
    if (held) {
      push(List.of(control));
    } else {
      lift(control);
    }
  }
}
