package arcade.host.hardware.diagnostics;

import arcade.host.board.link.Connection;
import arcade.host.hardware.profile.Pin;
import java.time.Duration;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Watches one analog pin, whatever is or is not wired to it. */
public final class AnalogMonitor {
  /** Long enough to see a pin that floats move. */
  private static final Duration REST = Duration.ofMillis(300);

  /** A potentiometer at rest stays within a few counts. */
  private static final int WIDEST_WANDER = 100;

  private final IntSummaryStatistics atRest = new IntSummaryStatistics();
  private final List<Integer> later = new ArrayList<>();
  private boolean resting = true;

  private AnalogMonitor(Connection connection, Pin pin) {
    connection.readAnalog(pin.index(), (value, at) -> read(value));
  }

  /** Watches some pins, and returns once their rest positions are known. */
  public static Map<Pin, AnalogMonitor> atRest(
      BlockingWait waits, Connection connection, List<Pin> pins) {
    var monitors = new LinkedHashMap<Pin, AnalogMonitor>();
    pins.forEach(pin -> monitors.put(pin, new AnalogMonitor(connection, pin)));
    waits.answer(connection::mark);
    waits.pause(REST);
    monitors.values().forEach(monitor -> monitor.resting = false);
    return monitors;
  }

  private void read(int value) {
    if (resting) {
      atRest.accept(value);
    } else {
      later.add(value);
    }
  }

  public int rest() {
    return (int) Math.round(atRest.getAverage());
  }

  public int latest() {
    return later.isEmpty() ? rest() : later.get(later.size() - 1);
  }

  /** Returns whether so many of the latest readings have all passed a test. */
  public boolean stays(int readings, IntPredicate test) {
    int count = later.size();
    return count >= readings
        && later.subList(count - readings, count).stream().allMatch(test::test);
  }

  /** Returns how far apart its readings at rest were. */
  int spread() {
    return atRest.getMax() - atRest.getMin();
  }

  /** Returns how it wandered, if it did not rest. */
  public Optional<String> wander() {
    return spread() > WIDEST_WANDER
        ? Optional.of("wanders between %d and %d".formatted(atRest.getMin(), atRest.getMax()))
        : Optional.empty();
  }
}
