package arcade.host.cli;

import static arcade.host.cli.InProcess.arcade;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.host.hardware.profile.ConfigFolder;
import arcade.host.hardware.profile.LastWiring;
import arcade.host.hardware.profile.Profile;
import arcade.host.hardware.profile.Profiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What users stored with the release still opens, and means what it meant. */
class ReleasedFilesTest extends OwnHome {
  private static final Path HOME = Released.FOLDER.resolve("home");

  static List<String> profiles() {
    return new Profiles(new ConfigFolder(HOME)).ownNames();
  }

  @BeforeEach
  void bringTheOldFolder() throws IOException {
    try (var files = Files.walk(HOME)) {
      for (Path file : files.toList()) {
        Files.copy(file, folder.resolve("home").resolve(HOME.relativize(file)));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("profiles")
  void aProfileIsSoundAndTheBoardThatItDroveIsNotTakenForRewired(String name) {
    assertThat(arcade("profile", "check", name).success()).contains("has no faults");

    var last = new LastWiring(ConfigFolder.ofUser());
    String board = "usb-2341:0043-" + name.replace("old-", "");
    Profile profile = new Profiles(ConfigFolder.ofUser()).load(name);
    assertThat(last.nameOf(board)).contains(name.replace("old-", ""));
    assertThat(last.differentFrom(board, profile)).isEmpty();
    assertThat(
            last.differentFrom(
                board, Profiles.shipped(name.endsWith("-pong") ? "cabinet" : "pong")))
        .isPresent();
  }

  @ParameterizedTest
  @MethodSource("profiles")
  void aProfileKeepsEveryWire(String name) throws IOException {
    var wires = Files.readAllLines(Released.FOLDER.resolve("wires/" + name + ".txt"));

    String table = arcade("profile", "wiring", name).success().replaceAll(" +", " ");

    assertThat(table).containsSubsequence(wires);
  }

  @ParameterizedTest
  @CsvSource({
    "old-follow-me, follow-me",
    "old-follow-me-parallel, follow-me",
    "old-blow-the-mine, blow-the-mine",
    "old-pong, pong",
    "old-pong-kit, pong",
    "old-pong-pads, pong",
    "old-pong-classic, pong",
    "old-cabinet, 'follow-me, blow-the-mine, pong'"
  })
  void aProfileStillPlaysItsGames(String name, String games) {
    assertThat(arcade("profile", "check", name).success())
        .contains("Plays:  " + games)
        .doesNotContain(".toml:");
  }

  @Test
  void theProfileInUseStaysInUse() {
    assertThat(arcade("profile", "list").success()).contains("* old-pong-kit ");
  }
}
