package arcade.host.hardware.drivers;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Lcd;
import arcade.api.Leds;
import arcade.api.Part;
import arcade.host.board.firmata.Protocol;
import arcade.host.hardware.loopback.Loopback.Firmware;
import arcade.host.play.session.LoopbackTable;
import arcade.host.play.session.ProbeGame;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The HD44780, read back from the loopback's model of it. */
class LcdTest {
  private static final Part<Lcd> LCD = Part.lcd("lcd");
  private static final Part<Leds> LIGHT = Part.leds("light", 1);
  private static final String BACKPACK =
      "parts.lcd = { type = 'hd44780-i2c' }\nparts.light = { type = 'leds', pins = [7] }";

  private final ProbeGame game = new ProbeGame(LCD, LIGHT);

  /** Returns the I2C writes that it takes to show some text. */
  private List<byte[]> writesFor(LoopbackTable table, String... rows) {
    table.cable.takeSent();
    game.part(LCD).show(rows);
    assertThat(table.after(ofMillis(300)).lcd()).containsExactly(rows);
    return table.cable.takeSent().stream()
        .filter(m -> m.length > 1 && m[1] == Protocol.I2C_REQUEST)
        .toList();
  }

  private static int cost(List<byte[]> messages) {
    return messages.stream().mapToInt(message -> message.length).sum();
  }

  @Test
  void aWholeScreenCostsAtMost350BytesInWritesOfAtMostTwelve() {
    var writes =
        writesFor(game.on(Firmware.STANDARD, BACKPACK), "ABCDEFGHIJKLMNOP", "abcdefghijklmnop");

    assertThat(cost(writes)).isBetween(256, 350);
    assertThat(writes)
        .allSatisfy(message -> assertThat((message.length - 5) / 2).isLessThanOrEqualTo(12));
  }

  @Test
  void oneChangedCharacterCostsAtMost25BytesAndNoChangeNone() {
    var table = game.on(Firmware.STANDARD, BACKPACK);
    writesFor(table, "Go!            3", "P1: 0      P2: 0");

    assertThat(cost(writesFor(table, "Go!            2", "P1: 0      P2: 0"))).isBetween(1, 25);
    assertThat(writesFor(table, "Go!            2", "P1: 0      P2: 0")).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void anLedOvertakesAWholeScreen(Firmware firmware) {
    var table = game.on(firmware, BACKPACK);
    for (int millis = 0; millis < 30; millis++) {
      String row = Character.toString('A' + millis).repeat(16);
      game.part(LCD).show(row, row);
      table.after(ofMillis(millis));

      game.part(LIGHT).set(0, true);

      assertThat(table.until(() -> !table.lit("light").isEmpty())).isLessThan(ofMillis(8));
      game.part(LIGHT).off();
      table.after(ofMillis(100));
    }
  }

  @ParameterizedTest(name = "{0}: {1}x{2} {3}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "STANDARD | 16 | 2 | type = 'hd44780-i2c'",
        "STANDARD | 20 | 4 | type = 'hd44780-i2c', address = 0x3F",
        "ARCADE | 20 | 4 | type = 'hd44780-i2c'",
        "STANDARD | 16 | 2 | type = 'hd44780', rs = 6, e = 8, data = [12, 13, 'A4', 'A5']",
        "ARCADE | 20 | 4 | type = 'hd44780', rs = 22, e = 23, data = [30, 31, 32, 33]"
      })
  void theGlassEndsUpShowingTheLastTextHoweverFastItChanged(
      Firmware firmware, int columns, int rows, String wiring) {
    var table =
        game.on(
            firmware,
            BACKPACK.replace(
                "type = 'hd44780-i2c'", wiring + ", columns = " + columns + ", rows = " + rows));
    var random = new Random(1);
    for (int trial = 0; trial < 50; trial++) {
      String[] text = new String[rows];
      for (int change = 0; change < 4; change++) {
        Arrays.setAll(
            text,
            row ->
                random
                    .ints(random.nextInt(columns + 1), 0, 4)
                    .mapToObj(i -> " ab!".substring(i, i + 1))
                    .collect(Collectors.joining())
                    .stripTrailing());
        game.part(LCD).show(text);
        game.table().quiet();
        table.after(ofMillis(random.nextInt(150)));
      }
      assertThat(table.after(ofMillis(800)).lcd()).containsExactly(text);
    }
  }

  @Test
  void textThatDoesNotFitIsCutAndLettersThatTheChipLacksAreMarked() {
    var table = game.on(Firmware.STANDARD, BACKPACK);

    game.part(LCD).show("0123456789ABCDEFGH", "a\u0000b☃", "third row");

    assertThat(table.after(ofMillis(100)).lcd()).containsExactly("0123456789ABCDEF", "a?b?");
  }

  @Test
  void aRewriteOfASoundDisplayShowsNoFlicker() {
    var table = game.on(Firmware.STANDARD, BACKPACK);
    writesFor(table, "Steady", "as she goes");

    game.table().quiet();

    assertThat(
            table.clock.runUntil(
                () -> !table.lcd().equals(List.of("Steady", "as she goes")), ofMillis(1000)))
        .isFalse();
    assertThat(cost(table.cable.takeSent())).isGreaterThan(350);
  }
}
