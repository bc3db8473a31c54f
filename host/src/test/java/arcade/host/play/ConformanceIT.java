package arcade.host.play;

import static java.time.Duration.ofMillis;

import arcade.api.Control;
import arcade.host.base.graphics.PartState;
import arcade.host.base.time.VirtualScheduler;
import arcade.host.board.firmata.Bytes;
import arcade.host.board.transport.Transport;
import arcade.host.hardware.loopback.Loopback;
import arcade.host.hardware.loopback.Loopback.Firmware;
import arcade.host.hardware.profile.Profile;
import arcade.host.play.session.ProbeGame;
import arcade.host.sim.Model;
import arcade.host.sim.NeedsSimulator;
import arcade.host.sim.RawPort;
import arcade.host.sim.SimulatedBoard;
import arcade.host.sim.SimulatedParts;
import arcade.host.sim.Sketch;
import java.io.ByteArrayOutputStream;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The same bytes go to the fake device and to real firmware, and both must do the same. */
@NeedsSimulator
class ConformanceIT {
  private static final HexFormat HEX = HexFormat.ofDelimiter(" ").withUpperCase();

  private static final String WIRING =
      """
      parts.leds = { type = "leds", pins = [7, 8, 12, 13] }
      parts.keys = { type = "buttons", pins = [2, 3, 9] }
      parts.pad = { type = "nes-pad", latch = 10, clock = 11, data = 4 }
      parts.lcd = { type = "hd44780-i2c" }
      """;

  /** Bytes to send; or a part, a control and whether it goes down. */
  private static final String ORDINARY =
      """
      F7 FF
      F0 79 F7
      F0 6B F7
      F0 69 F7
      F0 6D 07 F7 F0 6D 0F F7 F0 6D 14 F7 F0 6D 7E F7
      90 00 01
      91 31 00
      F5 0C 00 F0 6D 0C F7 F0 6D 0D F7
      F4 02 0B F4 03 0B F4 09 0B F0 6D 02 F7
      D0 01 D1 01
      keys 0 down
      keys 2 down
      keys 0 up
      D0 01
      90 00 00 D0 01
      D1 00
      keys 2 up
      F4 06 03 E6 00 01 F0 6D 06 F7
      E6 00 00 F0 6F 06 05 00 F7 F0 6D 06 F7
      F4 08 0B F0 6D 08 F7
      F4 08 01
      F0 78 00 00 F7
      F0 76 27 08 01 00 F7
      F0 76 28 08 01 00 F7
      F0 76 27 00 08 00 F7
      01 02 03 F7 F0 50 01 F7
      91 01 90 00 01
      FF F0 6D 02 F7 F0 6D 06 F7
      """;

  private static final String ADDITIONS =
      """
      F0 01 F7
      F0 01 00 F7
      F0 04 F7
      F0 04 01 10 00 F7
      F4 02 0B F4 09 0B F0 03 01 F7 D0 01
      keys 0 down
      keys 0 up
      F4 04 0B
      F0 05 0A 0B 04 F7
      pad 3 down
      pad 7 down
      F0 71 41 90 00 00
      """;

  private final VirtualScheduler clock = new VirtualScheduler();
  private final ByteArrayOutputStream fakeReplies = new ByteArrayOutputStream();

  @ParameterizedTest(name = "{0} with {1}")
  @CsvSource({
    "UNO, STANDARD_FIRMATA",
    "MEGA, STANDARD_FIRMATA",
    "UNO, ARCADE_FIRMATA",
    "MEGA, ARCADE_FIRMATA"
  })
  void theRepliesAndThePinsAreTheSame(Model model, Sketch sketch) {
    boolean arcade = sketch == Sketch.ARCADE_FIRMATA;
    Profile profile = ProbeGame.profile(model.name(), WIRING);
    Loopback fake =
        open(new Loopback(clock, profile, arcade ? Firmware.ARCADE : Firmware.STANDARD));
    try (var board = SimulatedBoard.booted(model, sketch);
        var port = RawPort.open(board)) {
      var parts = new SimulatedParts(board, profile).withoutBounce();
      var softly = new SoftAssertions();
      for (String step : (ORDINARY + (arcade ? ADDITIONS : "")).lines().toList()) {
        String[] words = step.split(" ");
        byte[] bytes = {};
        if (words[0].length() > 2) {
          var control = new Control(words[0], Integer.parseInt(words[1]));
          fake.hold(control, words[2].equals("down"));
          parts.hold(control, words[2].equals("down"));
        } else {
          bytes = HEX.parseHex(step);
        }
        fake.transport().write(bytes);
        clock.runFor(ofMillis(300));
        port.send(unsigned(bytes));
        board.runFor(ofMillis(40));

        byte[] real = Bytes.of(port.exchange().stream().mapToInt(value -> value).toArray());
        softly
            .assertThat(undated(fakeReplies.toByteArray()))
            .as("replies to %s", step)
            .isEqualTo(undated(real));
        List<Boolean> lit = ((PartState.Lights) fake.circuit().look("leds").orElseThrow()).lit();
        softly
            .assertThat(IntStream.range(0, lit.size()).filter(lit::get).boxed().toList())
            .as("LEDs after %s", step)
            .isEqualTo(parts.lit("leds"));
        fakeReplies.reset();
      }
      softly.assertAll();
    }
  }

  private Loopback open(Loopback fake) {
    fake.transport()
        .open(
            new Transport.Receiver() {
              @Override
              public void received(byte[] bytes, long arrival) {
                fakeReplies.writeBytes(bytes);
              }

              @Override
              public void unplugged() {}
            });
    return fake;
  }

  private static int[] unsigned(byte[] bytes) {
    return IntStream.range(0, bytes.length).map(i -> bytes[i] & 0xFF).toArray();
  }

  /** The two clocks differ, so timestamps are left out. */
  private static String undated(byte[] replies) {
    return HEX.formatHex(replies).replaceAll("(F0 0[34])( [0-7].){5}", "$1 time");
  }
}
