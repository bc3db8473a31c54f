package arcade.host.play.session;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import arcade.api.Buzzer;
import arcade.api.Key;
import arcade.api.Leds;
import arcade.api.Part;
import arcade.host.base.graphics.PartState;
import arcade.host.hardware.loopback.Loopback.Firmware;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The cable drops out too briefly for the board to count as lost. */
@ParameterizedClass
@EnumSource(Firmware.class)
class HiccupsTest {
  @Parameter Firmware firmware;

  private LoopbackTable table(String game, String... options) {
    return LoopbackTable.of(game, game, firmware, options);
  }

  private static void dropOut(LoopbackTable table, int millis) {
    table.cable.dead(true);
    table.clock.after(ofMillis(millis), () -> table.cable.dead(false));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 300})
  void anLedOrABuzzerThatMissedBeingPutOutDoesNotStayOn(int millis) {
    Part<Leds> light = Part.leds("light", 1);
    Part<Buzzer> buzzer = Part.buzzer("buzzer");
    var game = new ProbeGame(light, buzzer);
    var table =
        game.on(
            firmware,
            "parts.light = { type = 'leds', pins = [7] }\nparts.buzzer = { type = 'buzzer', pin = 6, kind = 'passive' }");
    game.part(light).set(0, true);
    game.part(buzzer).beep(440, 9000);

    dropOut(table.after(ofMillis(20)), millis);
    game.part(light).off();
    game.part(buzzer).play(List.of());

    assertThat(table.after(ofMillis(550)).lit("light")).isEmpty();
    assertThat(table.hertz()).isZero();
  }

  @Test
  void aRoundWhoseLedNeverLitIsPlayedAgain() {
    var rehearsal = table("follow-me", "surprise-ms=2000");
    rehearsal.press("keys1", 0);
    rehearsal.untilLit();
    var table = table("follow-me", "surprise-ms=2000");
    table.press("keys1", 0);

    dropOut(
        table.after(Duration.ofNanos(rehearsal.clock.now() - table.clock.now()).minusMillis(10)),
        20);

    assertThat(table.after(ofMillis(400)).lcd()).startsWith("Ready...");
    int led = table.untilLit();
    table.after(ofMillis(300)).press("keys1", led);
    assertThat(((Number) table.next("round").get("reaction_ms")).doubleValue())
        .isCloseTo(300, within(2.0));
  }

  @Test
  void aRoundInWhichAPressMayHaveGoneUnheardIsPlayedAgain() {
    var table = table("follow-me");
    table.press("keys1", 0);
    int led = table.untilLit();

    dropOut(table.after(ofMillis(150)), 550);
    table.after(ofMillis(100)).press("keys1", led);
    table.after(ofMillis(550)).press("keys2", led);

    assertThat(table.after(ofMillis(400)).lcd()).containsExactly("Ready...", "P1: 0      P2: 0");
    assertThat(table.story()).containsExactly("start");
  }

  @Test
  void aBallThatReachedTheLineUnseenWaitsForThePlayer() {
    var rehearsal = table("pong");
    rehearsal.tap("pad1", Key.A);
    Duration untilMissed = rehearsal.until(() -> rehearsal.story().contains("point"));
    var table = table("pong");
    table.tap("pad1", Key.A);

    dropOut(table.after(untilMissed.minusMillis(400)), 650);

    assertThat(table.after(ofMillis(1600)).story()).doesNotContain("point", "link lost");
  }

  @ParameterizedTest
  @CsvSource({"follow-me, lcd", "pong, screen"})
  void aDisplayThatLostPowerComesBackWhileTheGameWaits(String game, String display) {
    var table = table(game).after(ofSeconds(2));
    PartState picture = table.look(display);

    table.board.circuit().losePower();

    assertThat(table.look(display)).isNotEqualTo(picture);
    assertThat(table.after(ofSeconds(5)).look(display)).isEqualTo(picture);
  }
}
