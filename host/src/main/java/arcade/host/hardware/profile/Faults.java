package arcade.host.hardware.profile;

import arcade.host.base.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What is wrong with one file, gathered so that it can all be told at once. */
final class Faults {
  private record Fault(int line, String text) {}

  /** More than this is some other kind of file, and would only flood the terminal. */
  private static final int MOST_TOLD = 100;

  private final Profile.Source source;
  private final Set<Fault> found = new LinkedHashSet<>();

  Faults(Profile.Source source) {
    this.source = source;
  }

  /** Notes a fault at a path such as {@code parts.lcd.rows}, or at the nearest table above it. */
  void at(String path, String text) {
    Integer line = source.lines().get(path);
    if (line == null && path.contains(".")) {
      at(path.substring(0, path.lastIndexOf('.')), text);
    } else {
      onLine(line == null ? 1 : line, text);
    }
  }

  void onLine(int line, String text) {
    found.add(new Fault(line, text));
  }

  /** Returns one line for each fault, in the order of the file. */
  List<String> lines() {
    var told = new ArrayList<>(found);
    told.sort(Comparator.comparingInt(Fault::line));
    if (told.size() > MOST_TOLD) {
      String rest = "and %d more from here on. Check that this is the right file.";
      told.set(
          MOST_TOLD,
          new Fault(told.get(MOST_TOLD).line(), rest.formatted(told.size() - MOST_TOLD)));
    }
    return told.stream()
        .limit(MOST_TOLD + 1)
        .map(fault -> source.file() + ":" + fault.line() + ": " + fault.text().strip())
        .map(line -> Words.printable(line.replace('\n', ' ')))
        .toList();
  }

  void throwIfAny() {
    if (!found.isEmpty()) {
      throw new BrokenProfile(lines());
    }
  }
}
