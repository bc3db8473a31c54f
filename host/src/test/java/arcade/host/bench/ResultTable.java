package arcade.host.bench;

import arcade.host.sim.SimulatedBoard;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** A table with a row for each case, and a figure and a target in each column. */
final class ResultTable {
  private final Set<String> columns = new LinkedHashSet<>();
  private final Map<String, Map<String, Figure>> rows = new LinkedHashMap<>();
  private final Samples meanLags = new Samples();
  private final Samples worstLags = new Samples();

  void put(String what, String column, Figure figure) {
    columns.add(column);
    rows.computeIfAbsent(what, any -> new HashMap<>()).put(column, figure);
  }

  double value(String what, String column) {
    return rows.get(what).get(column).value().doubleValue();
  }

  void noteLag(SimulatedBoard.Lag lag) {
    meanLags.add(lag.mean().toNanos() / 1e6);
    worstLags.add(lag.worst().toNanos() / 1e6);
  }

  String markdown() {
    var text = new StringBuilder("| Case |");
    columns.forEach(column -> text.append(" ").append(column).append(" | Target |"));
    text.append("\n|---|").append("--:|---|".repeat(columns.size())).append("\n");
    rows.forEach(
        (what, figures) -> {
          text.append("| ").append(what).append(" |");
          columns.forEach(column -> text.append(cells(figures.get(column))));
          text.append("\n");
        });
    if (meanLags.count() > 0) {
      text.append(
          "\nThe simulator ran %s behind the wall clock on average, and %s at worst.\n"
              .formatted(
                  Figure.millis(meanLags.mean(), 2).text(),
                  Figure.millis(worstLags.worst(), 1).text()));
    }
    return text.toString();
  }

  private static String cells(Figure figure) {
    return figure == null ? " | |" : " " + figure.text() + " | " + figure.verdict() + " |";
  }
}
