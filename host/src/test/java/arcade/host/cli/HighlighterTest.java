package arcade.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class HighlighterTest {
  private static List<String> dressed(String line) {
    var terminal = new StringWriter();
    new Highlighter(new PrintWriter(terminal)).println(line);
    return terminal.toString().lines().toList();
  }

  @Test
  void aRowIsColouredAndFoldedUnderItsText() {
    assertThat(dressed("  FAULT  lcd  " + "word ".repeat(12) + "`type = \"sh1106\"`\nnext"))
        .satisfiesExactly(
            line -> assertThat(line).matches("  \u001B\\[.*FAULT\u001B\\[.*m  lcd  word.*word"),
            line -> assertThat(line).isEqualTo(" ".repeat(14) + "`type = \"sh1106\"`"),
            line -> assertThat(line).isEqualTo(" ".repeat(14) + "next"));
  }

  @Test
  void whatMustBeCopiedOrLookedAtStaysAsItIs() {
    for (String line :
        List.of(
            "",
            "pins = [" + "22, ".repeat(30) + "23]",
            "    0.5   to 1.0 ms |### 25",
            "@|red x|@")) {
      assertThat(dressed(line)).containsExactly(line);
    }
  }
}
