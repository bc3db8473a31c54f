package arcade.host.cli;

import static arcade.host.cli.InProcess.arcade;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.host.hardware.profile.Profiles;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OptionalPartsTest extends OwnHome {
  @ParameterizedTest
  @ValueSource(strings = {"Buzzer", "beeper"})
  void aBuzzerOfAnotherNameIsNotPassedOverInSilence(String name) throws IOException {
    String text =
        Profiles.shipped("follow-me").source().text().replace("parts.buzzer", "parts." + name);
    String profile = Files.writeString(folder.resolve("mine.toml"), text).toString();
    String warning = "follow-me will not use " + name + ", since it looks for a part named buzzer";

    assertThat(arcade("profile", "check", profile).success()).contains(warning);
    assertThat(arcade("play", "follow-me", "--profile", profile, "--demo").err()).contains(warning);
  }
}
