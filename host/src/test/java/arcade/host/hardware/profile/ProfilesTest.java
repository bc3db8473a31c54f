package arcade.host.hardware.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arcade.api.About;
import arcade.api.Part;
import arcade.games.pong.Pong;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProfilesTest {
  private static final About PONG = new Pong().about();

  @TempDir Path folder;
  private Profiles profiles;

  @BeforeEach
  void startAfresh() {
    profiles = new Profiles(new ConfigFolder(folder));
  }

  @Test
  void theFlagBeatsTheProfileInUseWhichBeatsTheGamesOwn() {
    assertThat(profiles.choose(null, PONG).name()).isEqualTo("pong");

    profiles.use("Pong-Kit");
    assertThat(profiles.choose(null, PONG).name()).isEqualTo("pong-kit");
    assertThat(profiles.choose("cabinet", PONG).name()).isEqualTo("cabinet");

    profiles.useNone();
    assertThat(profiles.choose(null, PONG).name()).isEqualTo("pong");
  }

  @Test
  void aProfileThatLacksAPartIsRefusedWithThePartAndTheWaysOut() {
    profiles.use("follow-me");

    assertThatThrownBy(() -> profiles.choose(null, PONG))
        .hasMessageContainingAll(
            "follow-me cannot play pong",
            "needs a part named pad1",
            "fits: pong, pong-kit, pong-pads, pong-classic, cabinet.",
            "arcade profile use --none");
  }

  @Test
  void aGameWithNoProfileOfItsNameIsOfferedThoseThatFit() {
    var game = About.game("blink", "").withParts(Part.leds("field", 7));

    assertThatThrownBy(() -> profiles.choose(null, game))
        .hasMessageEndingWith("fits: blow-the-mine, cabinet.");
  }

  @Test
  void aProfileInUseThatHasGoneSaysHowToStopUsingIt() throws IOException {
    Path file = profiles.copy(Profiles.shipped("pong"), "mine");
    profiles.use("mine");
    Files.delete(file);

    assertThatThrownBy(() -> profiles.choose(null, PONG))
        .hasMessageContainingAll("no profile named \"mine\"", "arcade profile use --none");
  }

  @ParameterizedTest
  @CsvSource({
    "Linux, , , /home/ada/.config/arcade",
    "Linux, XDG_CONFIG_HOME, /xdg, /xdg/arcade",
    "Linux, ARCADE_HOME, /class/3b, /class/3b",
    "Linux, ARCADE_HOME, '', /home/ada/.config/arcade",
    "Mac OS X, , , /home/ada/Library/Application Support/arcade",
    "Windows 11, APPDATA, /Roaming, /Roaming/arcade"
  })
  void eachSystemHasItsFolder(String system, String variable, String value, String expected) {
    Map<String, String> variables = new HashMap<>();
    variables.put(variable, value);
    var properties = Map.of("os.name", system, "user.home", "/home/ada");

    assertThat(ConfigFolder.of(properties::get, variables::get).folder())
        .isEqualTo(Path.of(expected));
  }
}
