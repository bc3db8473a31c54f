package arcade.kit;

import arcade.api.Bot;
import arcade.api.Control;
import arcade.api.Key;
import arcade.api.Moment;
import arcade.api.Pad;
import arcade.api.Part;
import arcade.api.Play;
import arcade.api.Presses;
import arcade.kit.FakeParts.Position;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/** What is held down at the board, by a test or a bot. Each change crosses the link to the game. */
final class FakeInputs implements Bot.Hands {
  private static final int KNOB_NOTCHES = 12;

  /** The share of its travel at which a stick's tilt counts as a key. */
  private static final double TILT = 0.5;

  private final Setup setup;
  private final VirtualClock clock;
  private final FakeParts board;
  private final Supplier<Play> game;
  private final Map<String, Position> positions = new HashMap<>();
  private final Set<Control> down = new HashSet<>();
  private int loseOneTapIn;
  private int taps;

  FakeInputs(Setup setup, VirtualClock clock, FakeParts board, Supplier<Play> game) {
    this.setup = setup;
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
      var presses = new Presses(now(), fresh);
      board.report(
          () -> {
            board.heldAsTheGameKnows.addAll(fresh);
            game.get().pressed(presses);
          });
    }
  }

  void lift(Control control) {
    check(control);
    Moment at = now();
    if (down.remove(control)) {
      board.report(
          () -> {
            board.heldAsTheGameKnows.remove(control);
            game.get().released(control, at);
          });
    }
  }

  void turn(String knob, double position) {
    if (!setup.knobs.contains(knob)) {
      throw new IllegalArgumentException("'" + knob + "' is no knob: make it one with knob()");
    }
    int notches = notch(position) - notch(positions.getOrDefault(knob, new Position(0, 0)).x());
    move(knob, new Position(position, position));
    var direction = new Control(knob, (notches > 0 ? Key.DOWN : Key.UP).ordinal());
    for (int tap = 0; tap < Math.abs(notches); tap++) {
      push(List.of(direction));
      lift(direction);
    }
  }

  @Override
  public void turn(Part<Pad> knob, double position) {
    if (setup.knobs.contains(knob.name())) {
      turn(knob.name(), Math.max(-1, Math.min(1, position)));
    }
  }

  private static int notch(double position) {
    return (int) Math.round(position * KNOB_NOTCHES / 2);
  }

  void tilt(String stick, double x, double y) {
    check(new Control(stick, Key.UP.ordinal()));
    move(stick, new Position(x, y));
    new TreeMap<>(Map.of(Key.LEFT, -x, Key.RIGHT, x, Key.UP, -y, Key.DOWN, y))
        .forEach(
            (key, share) -> {
              var direction = new Control(stick, key.ordinal());
              if (board.controls.contains(direction)) {
                hold(direction, share > TILT);
              }
            });
  }

  private void move(String pad, Position to) {
    if (Math.abs(to.x()) > 1 || Math.abs(to.y()) > 1) {
      throw new IllegalArgumentException("a position is from -1 to 1, not " + to);
    }
    positions.put(pad, to);
    board.report(() -> board.positionsAsTheGameKnows.put(pad, to));
  }

  private Moment now() {
    return new Moment(clock.now().toNanos(), 0);
  }

  /** Ends a cut. The game learns what is held now, but not as presses. */
  void reconnect() {
    if (board.linkIsCut) {
      board.linkIsCut = false;
      board.heldAsTheGameKnows.clear();
      board.heldAsTheGameKnows.addAll(down);
      board.positionsAsTheGameKnows.putAll(positions);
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
