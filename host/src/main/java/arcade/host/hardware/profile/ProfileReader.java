package arcade.host.hardware.profile;

import static java.util.Objects.requireNonNull;

import arcade.api.About;
import arcade.host.base.text.Problem;
import arcade.host.base.text.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.tomlj.Toml;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseOptions;
import org.tomlj.TomlTable;

/** Turns TOML into a {@link Profile} that is sound on its own board, or tells every fault. */
public final class ProfileReader {
  static final String EXTENSION = ".toml";

  private static final int FORMAT = 1;
  private static final int MOST_BYTES = 1 << 20;
  private static final int MOST_LINES = 1_000;
  private static final int MOST_DEPTH = 8;
  private static final int MOST_PARTS = 64;
  private static final Pattern PART_NAME = Pattern.compile("[\\p{L}\\p{N}_-]{1,32}");

  private ProfileReader() {}

  /**
   * Reads a file.
   *
   * @throws Problem if it cannot be read; a {@link BrokenProfile} if what it holds is at fault
   */
  public static Profile read(Path file) {
    return read(file, List.of());
  }

  /** As {@link #read(Path)}, with the faults for each of these games whose parts it names. */
  static Profile read(Path file, List<About> games) {
    try (var in = Files.newInputStream(file)) {
      String name = String.valueOf(file.getFileName()).replaceFirst("(?i)\\.toml$", "");
      return read(name, file.toString(), text(file.toString(), in), games);
    } catch (IOException e) {
      throw Problem.badInput(
          "Cannot read the profile %s: %s. Check the path, or see: arcade profile list"
              .formatted(file, Words.reason(e)));
    }
  }

  static String text(String file, InputStream in) throws IOException {
    byte[] bytes = in.readNBytes(MOST_BYTES + 1);
    if (bytes.length > MOST_BYTES) {
      throw unusable(file, "the file is over the limit of 1 MB. Check that it is the right one.");
    }
    try {
      return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      throw unusable(file, "the file is not UTF-8 text. Save it with the encoding UTF-8.");
    }
  }

  /**
   * Reads a profile's text; {@code file} is what messages call it.
   *
   * @throws BrokenProfile with every fault
   */
  public static Profile read(String name, String file, String text) {
    return read(name, file, text, List.of());
  }

  private static Profile read(String name, String file, String text, List<About> games) {
    // Text copied from a web page has no-break spaces where it shows spaces.
    String clean =
        text.replaceFirst("^\\uFEFF", "").replaceAll("\r\n?", "\n").replace('\u00A0', ' ');
    TomlTable toml = parse(file, clean);
    var source = new Profile.Source(file, clean, lines(toml));
    var faults = new Faults(source);
    var fields = new TomlFields(toml, "", "the profile", faults);
    checkFormat(fields);
    String description = description(fields);
    // Where the board's name is at fault, the larger board gives the fewest false alarms.
    BoardModel board =
        fields
            .constant("board", fields.value("board").orElse("uno"), BoardModel.values())
            .orElse(BoardModel.MEGA);
    var parts = parts(fields, board, faults);
    fields.rejectOtherKeys();
    new PinChecks(parts, board.pinout(), faults).run();
    var profile = new Profile(name, description, board, parts, source);
    games.forEach(game -> ProfileChecks.ifMeantFor(game, profile, faults));
    faults.throwIfAny();
    return profile;
  }

  private static TomlTable parse(String file, String text) {
    // The parser's time grows with the cube of a run of comments or blank lines.
    if (text.lines().count() > MOST_LINES) {
      throw unusable(
          file,
          "the file is over the limit of %d lines. Check that it is the right one."
              .formatted(MOST_LINES));
    }
    var toml = Toml.parse(text, TomlParseOptions.sourceless().withMaxNestingDepth(MOST_DEPTH));
    var faults = new Faults(new Profile.Source(file, text, Map.of()));
    Set<Integer> told = new HashSet<>();
    for (TomlParseError error : toml.errors()) {
      if (told.add(error.position().line())) {
        faults.onLine(error.position().line(), explain(error));
      }
    }
    faults.throwIfAny();
    return toml;
  }

  private static String explain(TomlParseError error) {
    String cause = String.valueOf(error.getMessage());
    if (cause.contains("previously defined")) {
      return cause + ". Remove or rename one of the two.";
    } else if (cause.contains("'`'")) {
      return "backticks are not TOML. Remove any ``` lines, and put text in straight quotes.";
    } else if (cause.toLowerCase(Locale.ROOT).contains("nest")) {
      return "nested deeper than the limit of %d. Write each part as a plain [parts.NAME] table."
          .formatted(MOST_DEPTH);
    }
    return "this is not TOML (%s). Put text in straight quotes and lists in brackets: pins = [2, \"A0\"]."
        .formatted(cause);
  }

  private static void checkFormat(TomlFields fields) {
    if (fields.value("format").isEmpty()) {
      fields.fault("format", "the profile has no format. Put format = 1 on its first line.");
    }
    int format = fields.number("format", "1").orElse(FORMAT);
    if (format > FORMAT) {
      fields.fault(
          "format",
          "format %d is newer than this arcade, which reads format %d. Update arcade."
              .formatted(format, FORMAT));
    } else if (format < FORMAT) {
      fields.reject("format", format, "Write format = 1.");
    }
  }

  private static String description(TomlFields fields) {
    Object value = fields.value("description").orElse("");
    if (!(value instanceof String)) {
      fields.reject("description", value, "Write some words in quotes.");
    }
    return value.toString();
  }

  private static List<PartSpec> parts(TomlFields fields, BoardModel board, Faults faults) {
    if (!(fields.value("parts").orElse("") instanceof TomlTable tables) || tables.isEmpty()) {
      fields.fault("parts", "the profile has no parts. Give each a table such as [parts.lights].");
      return List.of();
    } else if (tables.size() > MOST_PARTS) {
      fields.fault(
          "parts",
          "the profile has %d parts, over the limit of %d. Remove some."
              .formatted(tables.size(), MOST_PARTS));
      return List.of();
    }
    List<PartSpec> parts = new ArrayList<>();
    for (String name : tables.keySet()) {
      String path = "parts." + name;
      if (!PART_NAME.matcher(name).matches()) {
        faults.at(
            path,
            TomlFields.quoted(name)
                + " cannot name a part. Use up to 32 letters, digits, - and _.");
      } else if (tables.get(List.of(name)) instanceof TomlTable table) {
        var keys = new TomlFields(table, path + ".", name, faults);
        new PartReader(name, keys, board.pinout()).read().ifPresent(parts::add);
      } else {
        faults.at(path, "%s is not a table. Begin it with [%s].".formatted(name, path));
      }
    }
    return List.copyOf(parts);
  }

  private static Map<String, Integer> lines(TomlTable toml) {
    Map<String, Integer> lines = new HashMap<>();
    for (List<String> path : toml.keyPathSet(true)) {
      lines.put(String.join(".", path), requireNonNull(toml.inputPositionOf(path)).line());
    }
    return Collections.unmodifiableMap(lines);
  }

  private static BrokenProfile unusable(String file, String why) {
    return new BrokenProfile(List.of(file + ":1: " + why));
  }
}
