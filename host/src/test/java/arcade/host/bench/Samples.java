package arcade.host.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The values that one case gave. */
final class Samples {
  private final List<Double> values = new ArrayList<>();

  static <T> Samples of(List<T> things, ToDoubleFunction<T> value) {
    var samples = new Samples();
    things.forEach(thing -> samples.add(value.applyAsDouble(thing)));
    return samples;
  }

  void add(double value) {
    values.add(value);
  }

  /** Adds a time from the simulator's clock, as milliseconds. */
  void addMicros(long micros) {
    add(micros / 1e3);
  }

  int count() {
    return values.size();
  }

  double mean() {
    return values.stream().mapToDouble(Double::doubleValue).average().orElseThrow();
  }

  double median() {
    return percentile(50);
  }

  double worst() {
    return percentile(100);
  }

  /** Returns the least value that this many in a hundred do not exceed. */
  double percentile(int percent) {
    return values.stream().sorted().toList().get((percent * values.size() + 99) / 100 - 1);
  }
}
