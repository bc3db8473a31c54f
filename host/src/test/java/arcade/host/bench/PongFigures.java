package arcade.host.bench;

import arcade.api.Key;
import arcade.api.Player;
import arcade.host.bench.DisplayReplay.Frame;
import arcade.host.bench.Flight.Position;
import arcade.host.bench.PadScript.Move;
import arcade.host.sim.BoardEvent.PadLatch;
import arcade.host.sim.SimulatedBoard;
import java.util.List;
import java.util.function.Function;

/** Works out the figures of one Pong profile, from what its glass showed. */
final class PongFigures {
  private final Trial trial;
  private final PongProfile wiring;
  private final List<Flight> flights;
  private final boolean slowBus;

  PongFigures(Trial trial, PongProfile wiring, List<Flight> flights) {
    this.trial = trial;
    this.wiring = wiring;
    this.flights = flights;
    slowBus = wiring == PongProfile.CLASSIC && !trial.isArcade();
  }

  void rates() {
    double left = perSecond(flight -> flight.paddle(Player.ONE));
    double right = perSecond(flight -> flight.paddle(Player.TWO));
    boolean classic = wiring == PongProfile.CLASSIC;
    put("ball positions a second", rate(perSecond(Flight::ball)).atLeast(slowBus ? 10 : 38));
    put("paddle positions a second, both", rate(left + right).atLeast(6).onlyIf(classic));
    put("of the slower paddle alone", rate(Math.min(left, right)).atLeast(6).onlyIf(classic));
    put("seconds of flight watched", Figure.of(seconds(), 0, " s"));
  }

  /** Times each turn of a paddle in flight, until the glass shows it going the new way. */
  void steering(PadScript script) {
    if (wiring != PongProfile.STICKS) {
      return;
    }
    var waits = new Samples();
    for (Flight flight : flights) {
      for (Move turn : script.presses(Key.UP, Key.DOWN)) {
        // A turn just before the point would be shown only after it.
        if (flight.covers(turn.micros()) && flight.covers(turn.micros() + 150_000)) {
          waits.addMicros(shownAt(turn, flight) - turn.micros());
        }
      }
    }
    put(
        "from a tilt to the screen, 95th percentile",
        Figure.millis(waits.percentile(95), 0).atMost(trial.isArcade() ? 35 : 65));
    put("tilts timed", Figure.whole(waits.count()));
  }

  private static long shownAt(Move turn, Flight flight) {
    List<Position> path = flight.paddle(turn.player());
    for (int i = 1; i < path.size(); i++) {
      boolean wentDown = path.get(i).y() > path.get(i - 1).y();
      if (path.get(i).micros() > turn.micros() && wentDown == (turn.key() == Key.DOWN)) {
        return path.get(i).micros();
      }
    }
    return flight.end();
  }

  void scans(SimulatedBoard board) {
    if (wiring == PongProfile.STICKS) {
      return;
    }
    List<Long> latches =
        board.events(PadLatch.class).stream().map(PadLatch::micros).distinct().toList();
    var gaps = new Samples();
    for (int i = 1; i < latches.size(); i++) {
      long at = latches.get(i);
      if (flights.stream().anyMatch(flight -> flight.covers(at))) {
        gaps.addMicros(at - latches.get(i - 1));
      }
    }
    put(
        "median time between pad scans",
        Figure.millis(gaps.median(), 1).atMost(16).onlyIf(trial.isArcade()));
    put(
        "longest time between pad scans",
        Figure.millis(gaps.worst(), 1).atMost(60).onlyIf(wiring == PongProfile.PADS));
  }

  void taps(int heard, int made) {
    put("80 ms taps heard", Figure.allOf(heard, made));
  }

  /** Times each step down the menu, until the last change to the glass before the next press. */
  void cursor(PadScript script, List<Frame> frames) {
    var waits = new Samples();
    List<Move> presses = script.presses(Key.DOWN, Key.A);
    for (int i = 1; i < presses.size(); i++) {
      long pressed = presses.get(i - 1).micros();
      long next = presses.get(i).micros();
      long shown =
          frames.stream()
              .mapToLong(Frame::micros)
              .filter(at -> at > pressed && at < next)
              .max()
              .orElse(next);
      waits.addMicros(shown - pressed);
    }
    put(
        "the menu's cursor, worst of " + waits.count(),
        Figure.millis(waits.worst(), 0).atMost(300));
  }

  private double perSecond(Function<Flight, List<Position>> thing) {
    long positions = 0;
    for (Flight flight : flights) {
      positions += thing.apply(flight).stream().filter(p -> flight.covers(p.micros())).count();
    }
    return positions / seconds();
  }

  private double seconds() {
    return flights.stream().mapToLong(flight -> flight.end() - flight.start()).sum() / 1e6;
  }

  private static Figure rate(double perSecond) {
    return Figure.of(perSecond, 1, "");
  }

  private void put(String what, Figure figure) {
    trial.put("`" + wiring.profile + "`: " + what, figure);
  }
}
