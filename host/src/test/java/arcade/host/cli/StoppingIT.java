package arcade.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** SIGTERM ends arcade, whatever it is waiting for. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class StoppingIT {
  private static final String SIGNAL = "table.part(LIGHTS).light(led -> true);";

  @TempDir Path folder;

  private Launched play(String atTheSignal, String events) throws IOException {
    Path jar = GameJarsTest.tutorialJar(folder, SIGNAL, atTheSignal);
    return Launched.arcade(
        folder,
        "play",
        "quick-draw",
        "--games=" + jar,
        "--profile=follow-me",
        "--loopback",
        "--web=0",
        "--events=" + events);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while (table != null) {}",
        "try { Thread.sleep(999_999); } catch (Exception e) {}"
      })
  void aGameThatDoesNotReturn(String stuck) throws IOException {
    try (var arcade = play("table.say(\"Stuck now\"); " + stuck, "events.jsonl")) {
      arcade.awaitOutput("Stuck now");

      assertThat(arcade.terminate().err()).contains("is stuck at QuickDraw.java:37");
    }
  }

  @Test
  void anEventPipeThatNobodyReads() throws IOException {
    Launched.program(folder, "mkfifo", "pipe").outcome().success();
    String flood =
        "for (int i = 0; i < 3000; i++) table.log(arcade.api.Event.named(\"filler\"));"
            + " table.after(Duration.ofMillis(100), () -> table.say(\"Still playing\"));";
    try (var unused = new RandomAccessFile(folder.resolve("pipe").toFile(), "rw");
        var arcade = play(flood, "pipe")) {
      arcade.awaitOutput("Still playing");

      assertThat(arcade.terminate().status()).isZero();
    }
  }
}
