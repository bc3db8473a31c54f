package arcade.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledOnOs(OS.LINUX)
class CompletionTest extends OwnHome {
  @ParameterizedTest(name = "arcade {0}")
  @CsvSource({
    "doc, doctor",
    "play blo, blow-the-mine",
    "profile wi, wiring",
    "latency --loopback-d, --loopback-delay",
    "selftest --profile pong-ki, pong-kit",
  })
  void bashCompletes(String typed, String expected) throws IOException {
    Path script =
        Files.writeString(folder.resolve("arcade.bash"), InProcess.arcade("completion").success());
    String tab =
        """
        source "$0"
        COMP_LINE="arcade $1"; COMP_WORDS=($COMP_LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _complete_arcade
        echo "${COMPREPLY[@]}"
        """;

    try (var bash = Launched.program(folder, "bash", "-c", tab, script.toString(), typed)) {
      assertThat(bash.outcome().success().strip()).isEqualTo(expected);
    }
  }
}
