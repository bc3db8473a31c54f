package arcade.host.hardware.diagnostics;

import arcade.host.base.text.Problem;
import arcade.host.base.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** What a check has found, as a table. */
public final class Report {
  /** How a subject fared, and the word for it in the table. */
  public enum Verdict {
    OK("ok"),
    UNTESTED("--"),
    NOTE("note"),
    FAULT("FAULT");

    private final String mark;

    Verdict(String mark) {
      this.mark = mark;
    }
  }

  private record Row(Verdict verdict, String subject, String text) {}

  private final List<Row> rows = new ArrayList<>();

  /** Adds a row. A text that begins with its subject reads on from that column. */
  public void add(Verdict verdict, String subject, String text) {
    boolean repeats = text.startsWith(subject + " ");
    rows.add(new Row(verdict, subject, repeats ? text.substring(subject.length() + 1) : text));
  }

  public long count(Verdict verdict) {
    return rows.stream().filter(row -> row.verdict() == verdict).count();
  }

  /** Prints the table, if it has any rows, between blank lines. */
  public void print(Consumer<String> out) {
    if (rows.isEmpty()) {
      return;
    }
    int width = rows.stream().mapToInt(row -> row.subject().length()).max().orElseThrow();
    String format = "  %-5s  %-" + width + "s  %s";
    out.accept("");
    rows.forEach(
        row -> out.accept(format.formatted(row.verdict().mark, row.subject(), row.text())));
    out.accept("");
  }

  /** Ends the command if there is a fault. */
  public void failOnFaults(String command) {
    long faults = count(Verdict.FAULT);
    if (faults > 0) {
      throw new Problem(
          Problem.Kind.FAULT_FOUND,
          "Found %s. Mend %s, and run %s again."
              .formatted(Words.counted(faults, "fault"), faults == 1 ? "it" : "them", command));
    }
  }
}
