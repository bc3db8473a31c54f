package arcade.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocaleIT {
  @Test
  void whatMustBeTypedBackHasTheSameDigitsInEgypt(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("my.toml"), "format = 1\n[parts.lcd]\ntype = 'hd44780-i2c'\naddress = 27\n");
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String jar = Launched.ROOT.resolve("host/target/arcade.jar").toString();

    try (var check =
        Launched.program(
            folder,
            java,
            "-Duser.language=ar",
            "-Duser.country=EG",
            "-jar",
            jar,
            "profile",
            "check",
            "my.toml")) {
      assertThat(check.outcome().err()).contains("my.toml:4:", "Did you mean 0x27?");
    }
  }
}
