package arcade.host.play.games;

import arcade.host.base.text.Problem;
import arcade.host.base.text.Words;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A user's Java file, as it was when it was read.
 *
 * @param path where it is
 * @param text what it held
 */
public record SourceText(Path path, String text) {
  private static final int MOST_BYTES = 1_000_000;

  /**
   * Reads a file.
   *
   * @throws Problem if it cannot be read as a Java file
   */
  public static SourceText read(Path path) {
    try {
      if (Files.exists(path) && (!Files.isRegularFile(path) || Files.size(path) > MOST_BYTES)) {
        throw Problem.badInput(
            path + " is not a file of 1 MB or less. Name your game's .java file.");
      }
      return new SourceText(path, Files.readString(path).replaceFirst("^\\uFEFF", ""));
    } catch (CharacterCodingException e) {
      throw Problem.badInput(path + " is not in UTF-8. Save it again, with UTF-8 as its encoding.");
    } catch (IOException e) {
      throw Problem.badInput(
          "Cannot read "
              + path
              + ": "
              + Words.reason(e)
              + ". To start a game, use `arcade new NAME`.");
    }
  }

  /** Returns the file's name, without its folder. */
  public String name() {
    return String.valueOf(path.getFileName());
  }

  /** Returns a line, counted from 1; empty if there is no such line. */
  public String line(long number) {
    return number < 1 ? "" : text.lines().skip(number - 1).findFirst().orElse("");
  }
}
