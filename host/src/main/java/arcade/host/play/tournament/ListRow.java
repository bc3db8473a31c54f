package arcade.host.play.tournament;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;

/**
 * A row of a class list that has something in it.
 *
 * @param line where it begins in the file, from 1
 * @param cells trimmed, and without the empty ones at the end
 * @param afterGap whether an empty row comes before it
 */
record ListRow(int line, List<String> cells, boolean afterGap) {
  private static final String SEPARATORS = "\t;|,";

  /**
   * Splits a text at the separator that most of its lines have.
   *
   * @throws UncheckedIOException if a quote is not closed
   */
  static List<ListRow> split(String text) {
    char separator =
        SEPARATORS
            .chars()
            .mapToObj(each -> (char) each)
            .max(Comparator.comparing(each -> linesWith(each, text)))
            .orElseThrow();
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(separator)
            .setIgnoreEmptyLines(false)
            .setIgnoreSurroundingSpaces(true)
            .setTrailingData(true)
            .get();
    var rows = new ArrayList<ListRow>();
    try (CSVParser parser = CSVParser.parse(text, format)) {
      int line = 1;
      boolean gap = false;
      for (CSVRecord record : parser) {
        List<String> cells = tidy(record.toList());
        if (!cells.isEmpty()) {
          rows.add(new ListRow(line, cells, gap));
        }
        gap = cells.isEmpty();
        line = (int) parser.getCurrentLineNumber() + 1;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return rows;
  }

  /**
   * A comma may be part of a name, as in "Lovelace, Ada", so it loses when others are as common.
   */
  private static double linesWith(char separator, String text) {
    long lines = text.lines().filter(line -> line.indexOf(separator) >= 0).count();
    return separator == ',' ? lines * 0.6 : lines;
  }

  private static List<String> tidy(List<String> typed) {
    var cells = new ArrayList<>(typed.stream().map(StringUtils::normalizeSpace).toList());
    while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
      cells.remove(cells.size() - 1);
    }
    return cells;
  }

  /** Returns a cell; empty past the row's end. */
  String cell(int column) {
    return column < cells.size() ? cells.get(column) : "";
  }

  String text() {
    return String.join(" ", cells).strip();
  }
}
