package arcade.host.cli;

import arcade.host.base.text.Problem;
import arcade.host.play.records.Spreadsheet;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that name a file for a spreadsheet, and its form. */
final class CsvOptions {
  @Option(names = "--csv", paramLabel = "FILE", description = "Write a file for a spreadsheet.")
  private @Nullable Path file;

  @Option(
      names = "--decimal-comma",
      description = "With --csv: write 312,4 and semicolons, for a spreadsheet that expects them.")
  private boolean decimalComma;

  Optional<Path> file() {
    if (file == null && decimalComma) {
      throw Problem.badInput("--decimal-comma goes with --csv FILE.");
    }
    return Optional.ofNullable(file);
  }

  Spreadsheet form() {
    return decimalComma ? Spreadsheet.DECIMAL_COMMA : Spreadsheet.DECIMAL_POINT;
  }
}
