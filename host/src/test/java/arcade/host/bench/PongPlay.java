package arcade.host.bench;

import static java.time.Duration.ofMillis;

import arcade.api.About;
import arcade.api.Game;
import arcade.api.Key;
import arcade.api.Play;
import arcade.api.Player;
import arcade.api.Presses;
import arcade.api.Table;
import arcade.host.bench.DisplayReplay.Frame;
import arcade.host.sim.SimulatedBoard;
import arcade.host.sim.SimulatedParts;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Plays Pong as hard as it can be played: down the menu to 2 Player, and then with both paddles
 * always on the move, while each player also taps a key that the court ignores.
 */
final class PongPlay implements Game {
  private static final long MENU_PAUSE_MS = 450;

  /** Paddles take 600 ms from wall to wall. */
  private static final long SWEEP_MS = 500;

  private final Game pong = BackgroundSession.builtIn("pong");
  private final AtomicInteger tapsHeard = new AtomicInteger();
  private final Trial trial;
  private final PongProfile wiring;
  private final SimulatedBoard board;
  private final SimulatedParts pads;
  private long lastMove;

  private PongPlay(Trial trial, PongProfile wiring, SimulatedBoard board) {
    this.trial = trial;
    this.wiring = wiring;
    this.board = board;
    pads = wiring.wire(board);
  }

  static void measure(Trial trial) {
    for (PongProfile wiring : PongProfile.values()) {
      trial.onBoard(wiring.model, board -> new PongPlay(trial, wiring, board).run());
    }
  }

  private void run() {
    PadScript menu;
    PadScript court;
    List<BackgroundSession.Logged> log;
    try (var host = new BackgroundSession(board, this, wiring.profile, "score=15")) {
      menu = chooseTwoPlayers();
      court = play(trial.samples(24));
      board.runFor(ofMillis(200));
      log = host.rest();
    }
    List<Frame> frames = DisplayReplay.replay(board);
    var figures = new PongFigures(trial, wiring, flights(log, frames));
    figures.rates();
    figures.steering(court);
    figures.scans(board);
    figures.taps(tapsHeard.get(), court.presses(Key.B, Key.RIGHT).size());
    figures.cursor(menu, frames);
  }

  /** Ten steps down a menu of three end on its second entry. */
  private PadScript chooseTwoPlayers() {
    var script = new PadScript();
    long at = board.now() + 100_000;
    for (int step = 0; step < 10; step++) {
      script.tap(Player.values()[step % 2], Key.DOWN, at);
      at += trial.microsBetween(MENU_PAUSE_MS, MENU_PAUSE_MS + 70);
    }
    script.tap(Player.ONE, Key.A, at);
    script.perform(pads, board);
    return script;
  }

  /** B also serves the next ball after a point. */
  private PadScript play(int seconds) {
    var script = new PadScript();
    long start = board.now() + 100_000;
    long end = start + seconds * 1_000_000L;
    for (Player player : Player.values()) {
      Key direction = player.pick(Key.UP, Key.DOWN);
      long length = trial.microsBetween(SWEEP_MS / 3, SWEEP_MS / 2);
      for (long at = start; at < end; ) {
        script.hold(player, direction, at, at + length);
        at += length;
        length = trial.microsBetween(SWEEP_MS - 25, SWEEP_MS + 25);
        direction = direction == Key.UP ? Key.DOWN : Key.UP;
      }
      for (long at = start; at < end; at += trial.microsBetween(200, 300)) {
        script.tap(player, player.pick(Key.B, Key.RIGHT), at);
      }
    }
    script.perform(pads, board);
    lastMove = end;
    return script;
  }

  /** Cuts the frames at each serve and point. The ball stands for a second before it flies. */
  private List<Flight> flights(List<BackgroundSession.Logged> log, List<Frame> frames) {
    var flights = new ArrayList<Flight>();
    List<BackgroundSession.Logged> screens =
        log.stream().filter(l -> l.event().name().equals("screen")).toList();
    for (int i = 0; i < screens.size(); i++) {
      long from = micros(screens.get(i)) + 900_000;
      long to = Math.min(lastMove, i + 1 < screens.size() ? micros(screens.get(i + 1)) : lastMove);
      if (screens.get(i).has("name", "play") && to - from > 800_000) {
        flights.add(
            new Flight(frames.stream().filter(f -> f.micros() > from && f.micros() < to).toList()));
      }
    }
    return flights;
  }

  private long micros(BackgroundSession.Logged logged) {
    return (logged.nanoTime() - board.toNanoTime(0)) / 1000;
  }

  @Override
  public About about() {
    return pong.about();
  }

  /** Starts the real game, and counts the taps on their way to it. */
  @Override
  public Play start(Table table) {
    Play play = pong.start(table);
    return new Play() {
      @Override
      public void pressed(Presses presses) {
        presses.controls().stream()
            .map(control -> Key.values()[control.index()])
            .filter(key -> key == Key.B || key == Key.RIGHT)
            .forEach(key -> tapsHeard.incrementAndGet());
        play.pressed(presses);
      }

      @Override
      public void resumed() {
        play.resumed();
      }
    };
  }
}
