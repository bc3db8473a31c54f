package arcade.host.play.records;

import static arcade.host.cli.InProcess.arcade;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.About;
import arcade.api.Difficulty;
import arcade.api.Event;
import arcade.host.cli.OwnHome;
import arcade.host.hardware.profile.ConfigFolder;
import arcade.host.play.session.GameListener;
import arcade.host.play.session.LoopbackTable;
import arcade.host.play.session.Players;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordsTest extends OwnHome {
  private Database database;

  @BeforeEach
  void findTheDatabase() {
    database = Database.in(ConfigFolder.ofUser().folder());
  }

  private static Map<String, Object> followMe(Database into, String group, String... names) {
    try (var play = new RecordedPlay(into, group, "follow-me", "points=2")) {
      return play.game(names);
    }
  }

  private List<CSVRecord> exported() throws IOException {
    Path file = folder.resolve("all.csv");
    arcade("records", "--csv", file.toString()).success();
    String text = Files.readString(file);
    assertThat(text).startsWith("\uFEFF").endsWith("\r\n");
    return CSVParser.parse(text.substring(1), CSVFormat.EXCEL.builder().setHeader().get())
        .getRecords();
  }

  @Test
  void aGameIsStoredWithEachTimeAndItsError() throws IOException {
    try (var play = new RecordedPlay(database, "7b", "follow-me", "points=3")) {
      Object winner = play.game("Ada", "Ben").get("name");

      assertThat(arcade("records").success())
          .containsPattern("1  " + winner + " +7b +1 +1")
          .contains("Follow Me: reaction times", "Median ms");
      assertThat(
              exported().stream()
                  .filter(row -> row.get("measure").equals("reaction"))
                  .map(
                      row ->
                          List.of(
                              Double.valueOf(row.get("reaction_ms")),
                              Double.valueOf(row.get("error_ms")))))
          .isNotEmpty()
          .isEqualTo(
              play.table.events("round").stream()
                  .filter(round -> round.containsKey("reaction_ms"))
                  .map(round -> List.of(round.get("reaction_ms"), round.get("error_ms")))
                  .toList());
    }
    assertThat(arcade("records", "--loopback").success())
        .contains("No records", "leave --loopback out");
    assertThat(arcade("records", "--group", "7c").success()).contains("Did you mean 7b?");
  }

  @Test
  void aDemoIsNotStored() {
    arcade("play", "follow-me", "--demo", "--set", "points=1").success();

    assertThat(database.file()).doesNotExist();
  }

  @Test
  void anEarlyPressAndTheComputerSetNoRecords() {
    About game = LoopbackTable.game("follow-me").about();
    Event win = Event.named("win").with("player", 1);
    for (Optional<Difficulty> versus :
        List.of(Optional.<Difficulty>empty(), Optional.of(Difficulty.EASY))) {
      var sheet =
          new Scoresheet(
              new GameListener.GameInfo(game, new Players(List.of("Ada"), versus), false, false));
      Event round =
          Event.named("round").with("player", 1).with("result", "correct").with("error_ms", 1.0);
      sheet.note(round.with("reaction_ms", 150.0).with("early", List.of(3, 0)));
      sheet.note(
          round.with("reaction_ms", versus.isEmpty() ? 300.0 : 200.0).with("early", List.of(0, 1)));
      database.write(
          sql -> {
            sheet.finish(win, "", Instant.EPOCH).insert(sql);
            return 0;
          });
    }

    assertThat(arcade("records").success())
        .containsPattern("Ada +1 +1\\R")
        .containsPattern("Ada +300.0 +300.0 +1")
        .doesNotContain("Computer");
  }

  @Test
  void aNameStaysTextInASpreadsheetAndAQuery() throws IOException {
    followMe(database, "", "=1+1", "O'Hara\"; --");

    assertThat(exported()).extracting(row -> row.get("name")).containsOnly("'=1+1", "O'Hara\"; --");
  }

  @Test
  void anExportReplacesOnlyAnEarlierOne() throws IOException {
    Path marks = Files.writeString(folder.resolve("marks.csv"), "name,mark\n");

    assertThat(arcade("records", "--csv", marks.toString()).failure(2)).contains("left as it is");
    assertThat(marks).hasContent("name,mark");
  }

  @Test
  void whoIsForgottenLeavesNoTraceAndIsNotImportedAgain() throws IOException {
    followMe(database, "7b", "Zebedee", "Ben");
    followMe(database, "8a", "Xanthe", "Yorick");
    Path copy = Files.copy(database.file(), folder.resolve("copy.db"));

    arcade("records", "forget", "zebedee").success();
    arcade("records", "forget", "--group", "8A").success();
    arcade("records", "import", copy.toString()).success();

    assertThat(Files.readString(database.file(), StandardCharsets.ISO_8859_1))
        .contains("Ben")
        .doesNotContainIgnoringCase("Zebedee", "Xanthe", "Yorick");
    assertThat(arcade("records", "forget", "Benn").failure(2)).contains("Did you mean Ben?");
  }

  @Test
  void importingTwiceAddsNothing() throws IOException {
    Database other = Database.in(folder.resolve("other laptop"));
    followMe(other, "7b", "Ada", "Cem");
    followMe(database, "7B", "ada", "Ben");

    assertThat(arcade("records", "import", other.file().toString()).success())
        .contains("Added 1 game; 0");
    int rows = exported().size();
    assertThat(arcade("records", "import", other.file().toString()).success())
        .contains("Added 0 games; 1");

    assertThat(exported()).hasSize(rows);
    assertThat(arcade("records", "--player", "Ada").success())
        .containsPattern("ada +7B +\\d +2\\R");
  }

  @ParameterizedTest
  @CsvSource({
    "damaged, is damaged",
    "text, is damaged",
    "newer, from a newer arcade",
    "read-only, read-only",
    "folder, it is a folder"
  })
  void aFileThatCannotBeUsedStopsNoGameAndIsReportedOnce(String fault, String words)
      throws IOException {
    followMe(database, "", "Ada", "Ben");
    byte[] bytes = Files.readAllBytes(database.file());
    // The places of the header's fields are in SQLite's "Database File Format".
    switch (fault) {
      case "damaged" -> Arrays.fill(bytes, 4096, 3 * 4096, (byte) 0x55);
      case "text" -> bytes = "name,time\n".getBytes(StandardCharsets.UTF_8);
      case "newer" -> bytes[63] = Database.VERSION + 1;
      default -> bytes[18] = 3;
    }
    Path file = Files.write(database.file(), bytes);

    try (var play =
        new RecordedPlay(
            new Database(fault.equals("folder") ? folder : file), "", "follow-me", "points=1")) {
      play.game("Ada", "Ben");
      assertThat(play.game("Cem", "Dee")).containsKey("player");
      assertThat(play.warnings).singleElement().asString().contains(words, "Play goes on");
    }
    assertThat(file).hasBinaryContent(bytes);
  }

  @Test
  void aDatabaseOfVersionOneOpensWhole() throws IOException {
    Files.createDirectories(database.file().getParent());
    Files.copy(getClass().getResourceAsStream("/records/version-1.db"), database.file());

    assertThat(
            arcade("records").success().replace(database.file().toString(), "FILE")
                + arcade("tournament", "show", "cup").success())
        .isEqualToNormalizingNewlines(
            new String(
                getClass().getResourceAsStream("/records/version-1.txt").readAllBytes(),
                StandardCharsets.UTF_8));
  }
}
