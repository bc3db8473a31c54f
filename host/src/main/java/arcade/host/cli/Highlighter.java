package arcade.host.cli;

import java.io.PrintWriter;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.WordUtils;
import picocli.CommandLine.Help.Ansi;

/** Dresses a check's lines for a terminal: folds them under their last column, and adds colour. */
final class Highlighter extends PrintWriter {
  private static final int WIDTH = 79;
  private static final int DEEPEST_INDENT = WIDTH / 2;
  private static final char UNBREAKABLE = '\u00A0';
  private static final Pattern COMMAND = Pattern.compile("`[^`]*`");
  private static final Pattern ROW = Pattern.compile("^  (ok|--|note|FAULT)  +\\S.*?  +");

  /** A bar of a histogram, or a line for a profile. */
  private static final Pattern VERBATIM = Pattern.compile(".* \\|#* \\d+|[a-z-]+ = .*");

  private static final Map<String, String> STYLES =
      Map.of("ok", "green", "--", "faint", "note", "yellow", "FAULT", "bold,red");

  Highlighter(PrintWriter terminal) {
    super(terminal);
  }

  @Override
  public void println(String line) {
    var row = ROW.matcher(line);
    if (row.find()) {
      String mark = row.group(1);
      String coloured = Ansi.ON.string("@|" + STYLES.get(mark) + " " + mark + "|@");
      fold("  " + coloured + row.group().substring(2 + mark.length()), line, row.end());
    } else if (VERBATIM.matcher(line).matches()) {
      super.println(line);
    } else {
      int margin = line.length() - line.stripLeading().length();
      fold(line.substring(0, margin), line, margin);
    }
  }

  private void fold(String head, String line, int start) {
    int indent = Math.min(start, DEEPEST_INDENT);
    String text =
        COMMAND
            .matcher(line.substring(start))
            .replaceAll(
                command -> Matcher.quoteReplacement(command.group().replace(' ', UNBREAKABLE)));
    String lead = head;
    for (String paragraph : text.split("\n", -1)) {
      for (String piece : WordUtils.wrap(paragraph, WIDTH - indent, "\n", false).split("\n", -1)) {
        super.println(lead + piece.replace(UNBREAKABLE, ' '));
        lead = " ".repeat(indent);
      }
    }
  }
}
