package arcade.host.play.session;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.host.hardware.loopback.Loopback.Firmware;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The terminal and the page invite a press only once it would count. */
class FirstPromptTest {
  private static void assertAPressAtTheInvitationCounts(LoopbackTable table) {
    table.until(() -> table.status().pause().isEmpty() && !table.status().message().isEmpty());
    assertThat(table.status().message()).startsWith("Press any button");

    table.press("keys1", 0);

    assertThat(table.after(ofMillis(300)).lcd()).startsWith("Ready...");
  }

  @ParameterizedTest
  @EnumSource
  void atTheStart(Firmware firmware) {
    var table = LoopbackTable.unstarted("follow-me", "follow-me", firmware);

    table.model.session().open();

    assertAPressAtTheInvitationCounts(table);
  }

  @ParameterizedTest
  @EnumSource
  void afterReset(Firmware firmware) {
    var table = LoopbackTable.of("follow-me", "follow-me", firmware).after(ofSeconds(1));

    table.board.pressReset();
    table.until(() -> !table.status().pause().isEmpty());

    assertAPressAtTheInvitationCounts(table);
  }
}
