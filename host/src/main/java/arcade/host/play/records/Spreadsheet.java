package arcade.host.play.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.host.base.text.Problem;
import arcade.host.base.text.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.lang3.function.Failable;

/** The two forms of CSV that Excel opens with a double click, by the country that it is set for. */
public enum Spreadsheet {
  DECIMAL_POINT(',', '.'),
  DECIMAL_COMMA(';', ',');

  /** Without the byte order mark, Excel reads UTF-8 as the system's code page. */
  private static final String MARK = "\uFEFF";

  private static final String FORMULA_STARTS = "=+-@\t\r";
  private static final int ENOUGH_FOR_HEADINGS = 512;

  /** Writes a table's rows. */
  @FunctionalInterface
  public interface Rows {
    void writeTo(Consumer<List<?>> sheet);
  }

  private final char separator;
  private final char decimalMark;

  Spreadsheet(char separator, char decimalMark) {
    this.separator = separator;
    this.decimalMark = decimalMark;
  }

  /** Returns what a file begins with. */
  String opening(List<String> headings) {
    return MARK + line(headings);
  }

  /** Returns a row. A cell is a text, a number, or an {@link Optional} of one. */
  String line(List<?> cells) {
    CSVFormat format = CSVFormat.EXCEL.builder().setDelimiter(separator).get();
    return format.format(cells.stream().map(this::cell).toArray()) + "\r\n";
  }

  private String cell(Object value) {
    if (value instanceof Optional<?> maybe) {
      return maybe.map(this::cell).orElse("");
    } else if (value instanceof Double number) {
      return BigDecimal.valueOf(number)
          .stripTrailingZeros()
          .toPlainString()
          .replace('.', decimalMark);
    } else if (value instanceof String text
        && !text.isEmpty()
        && FORMULA_STARTS.indexOf(text.charAt(0)) >= 0) {
      return "'" + text;
    }
    return value.toString();
  }

  /**
   * Returns the form of a file that has these headings; empty if it is missing or holds nothing.
   *
   * @throws Problem if it holds anything else
   */
  static Optional<Spreadsheet> ofOwn(Path file, List<String> headings) throws IOException {
    if (!Files.isRegularFile(file) || Files.size(file) == 0) {
      return Optional.empty();
    }
    try (InputStream in = Files.newInputStream(file)) {
      String head = new String(in.readNBytes(ENOUGH_FOR_HEADINGS), UTF_8);
      String first = head.replaceAll("[\uFEFF\"]", "").lines().findFirst().orElse("");
      for (Spreadsheet form : values()) {
        if (form.line(headings).strip().equals(first)) {
          return Optional.of(form);
        }
      }
    }
    throw Problem.badInput(
        "%s does not begin with this command's headings, so it was left as it is. Give --csv a new file."
            .formatted(file));
  }

  /**
   * Writes a whole table, all at once or not at all. It replaces only an earlier one of its kind.
   *
   * @throws Problem if the file is another, or cannot be written
   */
  public void export(Path file, List<String> headings, Rows rows) {
    try {
      ofOwn(file, headings);
      if (Files.exists(file) && !Files.isRegularFile(file)) {
        write(file, headings, rows);
        return;
      }
      Path draft = file.resolveSibling("." + UUID.randomUUID() + ".tmp");
      try {
        write(draft, headings, rows);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw cannotWrite(file, e);
    }
  }

  private void write(Path file, List<String> headings, Rows rows) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(opening(headings));
      rows.writeTo(Failable.asConsumer(cells -> out.write(line(cells))));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  static Problem cannotWrite(Path file, IOException failure) {
    return Problem.badInput(
        "Cannot write %s: %s. If a spreadsheet has it open, close it; or give --csv another file."
            .formatted(file, Words.reason(failure)));
  }
}
