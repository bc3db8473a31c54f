package arcade.host.play.records;

import static arcade.host.cli.InProcess.arcade;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.host.cli.Launched;
import arcade.host.cli.Outcome;
import arcade.host.cli.OwnHome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Test;

class TrialFileTest extends OwnHome {
  private Outcome lesson(Path file, String... more) {
    return arcade(
        ArrayUtils.addAll(
            new String[] {
              "play",
              "reaction",
              "--demo",
              "--players",
              "Zoë,=1+1",
              "--set",
              "trials=2",
              "--csv",
              file.toString()
            },
            more));
  }

  @Test
  void aSecondLessonAddsRowsInTheFormOfTheFirst() throws IOException {
    Path file = folder.resolve("times.csv");
    lesson(file, "--decimal-comma").success();
    Files.writeString(file, Files.readString(file).strip());
    lesson(file).success();

    List<String> rows = Files.readAllLines(file);
    assertThat(rows.get(0))
        .isEqualTo("\uFEFFplayer;name;trial;choices;led;result;reaction_ms;error_ms");
    assertThat(rows)
        .filteredOn(row -> row.contains(";valid;"))
        .hasSize(8)
        .allMatch(
            row -> row.matches("(1;Zoë|2;'=1\\+1);\\d;1;\\d;valid;\\d{3}(,\\d+)?;\\d+(,\\d+)?"));
  }

  @Test
  void anyOtherFileIsRefusedUntouched() throws IOException {
    Path file = Files.writeString(folder.resolve("marks.csv"), "name,mark\n");

    assertThat(lesson(file).failure(2)).contains("marks.csv", "a new file");
    assertThat(file).hasContent("name,mark");
  }

  @Test
  void eventsInAFileNamedForASpreadsheetGetAHint() {
    Path file = folder.resolve("times.csv");

    Outcome outcome =
        arcade("play", "follow-me", "--demo", "--set", "points=1", "--events", file.toString());

    assertThat(outcome.success() + outcome.err()).contains("--csv FILE");
    assertThat(Launched.readEvents(file)).isNotEmpty();
  }
}
