package arcade.host.hardware.drivers;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arcade.api.Control;
import arcade.api.Key;
import arcade.api.Pad;
import arcade.api.Part;
import arcade.host.hardware.loopback.Loopback;
import arcade.host.hardware.profile.Pin;
import arcade.host.play.session.LoopbackTable;
import arcade.host.play.session.ProbeGame;
import java.util.HashSet;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Knobs, ladders and sticks with one axis, on the loopback. */
class AnalogPadsTest {
  private static final Part<Pad> PAD = Part.pad("pad");
  private static final Pin WIPER = Pin.analog(0);
  private static final String KNOB = "parts.pad = { type = 'knob-pad', pin = 'A0', a = 2 }";
  private static final String LADDER = "parts.pad = { type = 'ladder-pad', pin = 'A0' }";

  private final ProbeGame game = new ProbeGame(PAD);
  private LoopbackTable table;

  private void read(int value, int millis) {
    table.board.circuit().voltage(WIPER, value);
    table.after(ofMillis(millis));
  }

  @ParameterizedTest
  @EnumSource
  void aKnobReachesBothEndsAndStandsStillInNoise(Loopback.Firmware firmware) {
    table = game.on(firmware, KNOB);
    var noise = new Random(1);

    for (int middle = 3; middle <= 1020; middle += 113) {
      read(middle, 50);
      var positions = new HashSet<Double>();
      for (int i = 0; i < 100; i++) {
        read(middle + noise.nextInt(-3, 4), 16);
        positions.add(game.part(PAD).y());
      }
      assertThat(positions)
          .singleElement()
          .satisfies(
              middle == 3
                  ? y -> assertThat(y).isEqualTo(-1)
                  : y -> assertThat(y).isGreaterThan(-1));
    }
    assertThat(game.part(PAD).y()).isEqualTo(1);
  }

  @Test
  void anInvertedKnobGoesTheOtherWay() {
    table = game.on(Loopback.Firmware.STANDARD, KNOB.replace("a = 2", "a = 2, invert = true"));

    read(1023, 50);

    assertThat(game.part(PAD).y()).isEqualTo(-1);
    assertThat(game.pressed()).isNotEmpty().containsOnly(Control.of(PAD, Key.UP));
  }

  @ParameterizedTest
  @ValueSource(strings = {"0 100 255 410 640", "0 145 330 505 740", "0 120 280 480 720"})
  void eachMakeOfShieldIsReadAndNoButtonOnTheWay(String make) {
    table = game.on(Loopback.Firmware.STANDARD, LADDER);

    for (String reading : make.split(" ")) {
      read(700, 10);
      read(Integer.parseInt(reading), 80);
      read(300, 10);
      read(1023, 80);
    }

    assertThat(game.pressed())
        .extracting(control -> Key.values()[control.index()])
        .containsExactly(Key.RIGHT, Key.UP, Key.DOWN, Key.LEFT, Key.A);
  }

  @Test
  void readingsThatCannotBeToldApartAreRefused() {
    assertThatThrownBy(() -> ProbeGame.profile(LADDER.replace(" }", ", up = 10 }")))
        .hasMessageContaining("too close to tell apart");
  }

  @Test
  void aStickMayHaveOneAxis() {
    table =
        game.on(
            Loopback.Firmware.STANDARD, "parts.pad = { type = 'joystick', y = 'A0', click = 2 }");

    read(0, 50);

    assertThat(game.part(PAD).has(Key.LEFT)).isFalse();
    assertThat(game.pressed()).containsExactly(Control.of(PAD, Key.UP));
  }
}
