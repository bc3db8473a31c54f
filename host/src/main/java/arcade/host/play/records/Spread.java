package arcade.host.play.records;

import java.util.List;
import java.util.Optional;

/**
 * The middle of some reaction times.
 *
 * @param lower the lower quartile
 * @param median half are below it
 * @param upper the upper quartile
 */
public record Spread(double lower, double median, double upper) {
  /** Interpolates between neighbours, as a spreadsheet's MEDIAN and QUARTILE do. */
  public static Optional<Spread> of(List<Double> times) {
    List<Double> sorted = times.stream().sorted().toList();
    return sorted.isEmpty()
        ? Optional.empty()
        : Optional.of(new Spread(at(sorted, 0.25), at(sorted, 0.5), at(sorted, 0.75)));
  }

  private static double at(List<Double> sorted, double share) {
    double place = share * (sorted.size() - 1);
    double below = sorted.get((int) place);
    return below + (sorted.get((int) Math.ceil(place)) - below) * (place % 1);
  }
}
