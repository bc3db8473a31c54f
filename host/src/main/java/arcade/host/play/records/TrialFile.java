package arcade.host.play.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;

/** The spreadsheet that {@code --csv} names, open at the start of a row. */
public final class TrialFile implements AutoCloseable {
  private static final List<String> HEADINGS =
      List.of("player", "name", "trial", "choices", "led", "result", "reaction_ms", "error_ms");

  private final Path path;
  private final Spreadsheet form;
  private final OutputStream out;

  /**
   * Opens a new file, or one of an earlier lesson to add to. That keeps the form that it has.
   *
   * @throws Problem if it cannot be written, or holds anything but trials
   */
  public TrialFile(Path path, Spreadsheet ifNew) {
    this.path = path;
    try {
      Optional<Spreadsheet> earlier = Spreadsheet.ofOwn(path, HEADINGS);
      form = earlier.orElse(ifNew);
      String opening =
          earlier.isEmpty() ? form.opening(HEADINGS) : endsInMidRow(path) ? "\r\n" : "";
      out = Files.newOutputStream(path, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
      out.write(opening.getBytes(UTF_8));
    } catch (IOException e) {
      throw Spreadsheet.cannotWrite(path, e);
    }
  }

  private static boolean endsInMidRow(Path path) throws IOException {
    try (var file = new RandomAccessFile(path.toFile(), "r")) {
      file.seek(file.length() - 1);
      return file.read() != '\n';
    }
  }

  /** A row is one write with no buffer, so that a killed process leaves it whole. */
  void add(TimedTrial trial) {
    List<?> cells =
        List.of(
            trial.player(),
            trial.name(),
            trial.number(),
            trial.choices(),
            trial.led(),
            trial.result(),
            trial.millis(),
            trial.errorMillis());
    try {
      out.write(form.line(cells).getBytes(UTF_8));
    } catch (IOException e) {
      throw Spreadsheet.cannotWrite(path, e);
    }
  }

  @Override
  public void close() {
    try {
      out.close();
    } catch (IOException e) {
      // Nothing is buffered, so no row is left to lose.
    }
  }
}
