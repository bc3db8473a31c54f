package arcade.host.checks;

import arcade.host.board.link.Connection;
import arcade.host.hardware.drivers.StickAxis;
import arcade.host.hardware.profile.Pin;
import java.time.Duration;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Watches one analog pin, which may or may not have a stick's axis on it. */
final class AxisMonitor {
  /** Long enough to see a pin that floats move. */
  static final Duration REST = Duration.ofMillis(300);

  private static final int TOP = 1023;

  /** A stick at rest stays within a few counts. */
  private static final int WIDEST_WANDER = 100;

  /** A share of the way to the end stop, a little more than a game asks for. */
  private static final double PUSHED = 0.6;

  private static final double LET_GO = 0.25;

  private final Pin pin;
  private final IntSummaryStatistics atRest = new IntSummaryStatistics();
  private boolean resting = true;
  private double tilt;
  private int readingsOver;

  private AxisMonitor(Connection connection, Pin pin) {
    this.pin = pin;
    connection.readAnalog(pin.index(), (value, at) -> read(value));
  }

  /** Watches some pins, and returns once their rest positions are known. */
  static Map<Pin, AxisMonitor> atRest(BlockingWait waiter, Connection connection, List<Pin> pins) {
    var watches = new LinkedHashMap<Pin, AxisMonitor>();
    pins.forEach(pin -> watches.put(pin, new AxisMonitor(connection, pin)));
    waiter.answer(connection::mark);
    waiter.pause(REST);
    watches.values().forEach(watch -> watch.resting = false);
    return watches;
  }

  private void read(int value) {
    if (resting) {
      atRest.accept(value);
    } else if (isSound()) {
      tilt = (double) (value - rest()) / (value < rest() ? rest() : TOP - rest());
      readingsOver = Math.abs(tilt) > PUSHED ? readingsOver + 1 : 0;
    }
  }

  Pin pin() {
    return pin;
  }

  int rest() {
    return (int) Math.round(atRest.getAverage());
  }

  /** Returns for how many readings in a row it has been pushed. */
  int pushedFor() {
    return readingsOver;
  }

  boolean isHigh() {
    return tilt > 0;
  }

  boolean isCentred() {
    return Math.abs(tilt) < LET_GO;
  }

  /** Returns the cause and remedy, if the axis does not rest as it should. */
  Optional<String> fault(SignalWire axis) {
    if (isSound()) {
      return Optional.empty();
    }
    String cause =
        wanders()
            ? "wanders between %d and %d".formatted(atRest.getMin(), atRest.getMax())
            : "rests at %d, far off the centre of %d".formatted(rest(), StickAxis.CENTRE);
    return Optional.of(
        "%s %s. Let go of the stick, and check its wires: +5V to 5V, GND to GND, VR%s to %s."
            .formatted(axis, cause, axis.use().key(), pin));
  }

  private boolean isSound() {
    return !wanders() && Math.abs(rest() - StickAxis.CENTRE) <= StickAxis.FURTHEST_REST;
  }

  private boolean wanders() {
    return atRest.getMax() - atRest.getMin() > WIDEST_WANDER;
  }
}
