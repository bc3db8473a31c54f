package arcade.host.play.tournament;

import static arcade.host.cli.InProcess.arcade;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.host.cli.OwnHome;
import arcade.host.hardware.profile.ConfigFolder;
import arcade.host.play.records.Database;
import arcade.host.play.records.RecordedPlay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TournamentTest extends OwnHome {
  private static Tournament playedOut(Format format, int players) {
    var names = IntStream.range(0, players).mapToObj(i -> "P" + i).toList();
    var tournament =
        new Tournament(new Tournament.Draw("cup", "pong", format, "", names), List.of());
    while (tournament.next().isPresent()) {
      Match match = tournament.next().get();
      tournament =
          tournament.after(new Step.Win(Math.max(match.first(), match.second()), match.number()));
    }
    return tournament;
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 5, 6, 8, 17, 30})
  void theBestPlayerWinsAfterTheRightMatches(int players) {
    Tournament knockout = playedOut(Format.KNOCKOUT, players);
    Tournament league = playedOut(Format.ROUND_ROBIN, players);

    assertThat(knockout.steps()).hasSize(players - 1);
    assertThat(knockout.matches())
        .filteredOn(match -> match.state() == Match.State.BYE)
        .allMatch(match -> match.round() == 1);
    assertThat(league.matches())
        .extracting(match -> Set.of(match.first(), match.second()))
        .doesNotHaveDuplicates()
        .hasSize(players * (players - 1) / 2);
    assertThat(List.of(knockout.status(), league.status()))
        .containsOnly("P" + (players - 1) + " wins cup!");
  }

  private Tournament drawn() throws IOException {
    Path list = Files.writeString(folder.resolve("7b.txt"), "Ada\nBen\nCem\nDee\nEve\n");
    arcade(
            "tournament",
            "new",
            "cup",
            "--game",
            "follow-me",
            "--players",
            list.toString(),
            "--seed",
            "1")
        .success();
    return stored();
  }

  private static Database database() {
    return Database.in(ConfigFolder.ofUser().folder());
  }

  private static Tournament stored() {
    return database().read(new StoredTournament("cup")::load);
  }

  @Test
  void eachPairIsCalledAndAResultCanBeTakenBack() throws IOException {
    Tournament draw = drawn();
    Object champion = null;
    try (var play = new RecordedPlay(database(), "", "follow-me", "points=1")) {
      play.referee(draw);
      assertThat(play.table.after(ofSeconds(1)).lcd().get(0))
          .isEqualTo("Next: " + draw.pairing(draw.next().orElseThrow()));
      for (int match = 0; match < 4; match++) {
        champion = play.match().get("name");
      }
    }
    assertThat(arcade("tournament", "show", "Cup").success())
        .contains("4 of 4 matches", champion + " wins cup!");

    assertThat(arcade("tournament", "undo", "cup").success())
        .contains("Taken back: " + champion + " beat", "Next: Final");
    assertThat(arcade("tournament", "list").success()).contains("3 of 4 matches");
  }

  @Test
  void theOpponentOfAPlayerWhoWentHomeGoesThrough() throws IOException {
    Tournament draw = drawn();
    Match first = draw.next().orElseThrow();

    arcade("tournament", "withdraw", "cup", draw.name(first.first())).success();

    assertThat(stored().matches().get(first.number()).winner()).isEqualTo(first.second());
    assertThat(arcade("tournament", "withdraw", "cup", "Adda").failure(2))
        .contains("Did you mean Ada?");
  }

  @Test
  void aNameThatIsTakenAndAGameForOneAreRefused() throws IOException {
    drawn();
    String list = folder.resolve("7b.txt").toString();

    assertThat(arcade("tournament", "new", "CUP", "--game", "pong", "--players", list).failure(2))
        .contains("already");
    assertThat(arcade("tournament", "new", "solo", "--game", "snake", "--players", list).failure(2))
        .contains("for one player");
  }
}
