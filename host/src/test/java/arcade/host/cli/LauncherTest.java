package arcade.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shell's launcher, with a script in the place of Java. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  @TempDir Path folder;

  private void installJava(String home, String answerToVersion) throws IOException {
    Path java = Files.createDirectories(folder.resolve(home).resolve("bin")).resolve("java");
    Files.writeString(
        java,
        "#!/bin/sh\nif [ \"$1\" = -version ]; then %s; else echo 'ran %s'; fi\n"
            .formatted(answerToVersion, home));
    assertThat(java.toFile().setExecutable(true)).isTrue();
  }

  private static String saying(String version) {
    return "echo 'Picked up JAVA_TOOL_OPTIONS: -Xss1m\nopenjdk version \"%s\" 2021-01-19' >&2"
        .formatted(version);
  }

  private Outcome launch() throws IOException {
    Files.copy(
        Launched.ROOT.resolve("arcade"),
        folder.resolve("arcade"),
        StandardCopyOption.COPY_ATTRIBUTES);
    return Launched.program(folder, "env", "JAVA_HOME=" + folder.resolve("a jdk"), "./arcade")
        .outcome();
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.8.0_292", "9", "11.0.22", "16", "16-ea"})
  void aJavaThatIsTooOldIsNamed(String version) throws IOException {
    installJava("a jdk", saying(version));

    assertThat(launch().failure(1))
        .contains("needs Java 17 or later", "a jdk/bin/java is Java " + version + ". ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"17", "17.0.15", "21.0.2", "26-ea", "100"})
  void aNewEnoughJavaRuns(String version) throws IOException {
    installJava("a jdk", saying(version));

    assertThat(launch().success()).contains("ran a jdk");
  }

  @Test
  void theStubThatMacOsHasForAMissingJavaIsNamed() throws IOException {
    installJava("a jdk", "echo 'Unable to locate a Java Runtime.' >&2; exit 1");

    assertThat(launch().failure(1)).contains("is only macOS's stub for a missing Java");
  }

  @Test
  void aJavaThatIsMissingIsAskedFor() throws IOException {
    assertThat(launch().failure(1)).contains("needs Java 17 or later. Install it");
  }

  @Test
  void theZipsOwnJavaComesBeforeAnyOther() throws IOException {
    installJava("a jdk", saying("1.8.0_292"));
    installJava("runtime", saying("17"));

    assertThat(launch().success()).contains("ran runtime");
  }
}
