package arcade.host.sim;

import static arcade.host.sim.Sketch.STANDARD_FIRMATA;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.host.sim.BoardEvent.ByteDown;
import arcade.host.sim.BoardEvent.Reset;
import arcade.host.sim.BoardEvent.SketchStart;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What stands between the host and a sketch behaves as on a real board. */
@NeedsSimulator
class BootloadersAndBridgesIT {
  private SimulatedBoard board;
  private RawPort port;

  private void open(Model model, Sketch sketch, int baud) {
    board = SimulatedBoard.booted(model, sketch);
    port = RawPort.open(board, baud);
  }

  @AfterEach
  void close() {
    port.close();
    board.close();
  }

  @ParameterizedTest
  @CsvSource({"UNO, 1300, 1500", "NANO, 700, 1600", "MEGA, 600, 1300"})
  void aBootloaderLeftAloneStartsTheSketch(Model model, long soonestMs, long latestMs) {
    open(model, STANDARD_FIRMATA, 57_600);

    board.reset();

    long started = board.await(SketchStart.class, any -> true).micros();
    assertThat((started - board.events(Reset.class).get(0).micros()) / 1000)
        .isBetween(soonestMs, latestMs);
    board.skipBlink();
    assertThat(port.read(3)).containsExactly(0xF9, 2, 5);
  }

  @Test
  void wrongBytesEndOptibootsWait() {
    open(Model.UNO, STANDARD_FIRMATA, 115_200);

    board.reset();
    board.at(board.now() + 10_000).noiseToBoard('x', 'x');

    long started = board.await(SketchStart.class, any -> true).micros();
    assertThat((started - board.events(Reset.class).get(0).micros()) / 1000).isBetween(375L, 450L);
  }

  @Test
  void bytesThatComeWhileOptibootBlinksOverrunTheChip() {
    open(Model.UNO, STANDARD_FIRMATA, 115_200);
    board.reset();

    board.at(board.now() + 10_000).noiseToBoard('0', ' ', '0', ' ', '0', ' ');

    assertThat(port.read(2)).containsExactly(0x14, 0x10);
    assertThat(board.spoiled().overrun()).isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(ints = {9_600, 115_200, 250_000, 500_000})
  void bytesAtAnotherRateAreGarbledBothWays(int baud) {
    open(Model.UNO, STANDARD_FIRMATA, baud);
    board.reset();
    board.skipBlink();
    assertThat(port.read(5)).doesNotContainSequence(0xF9, 2, 5);

    assertThat(heard(0xF5, 7, 1)).isNotEmpty().doesNotContainSequence(0xF5, 7, 1);
  }

  @Test
  void aBridgeOverItsLimitRunsAtAnotherRate() {
    open(Model.UNO, Sketch.STANDARD_FIRMATA_9600, 500_000);

    board.limitBaud(230_400, 9_600);

    port.send(0xF9);
    assertThat(port.read(3)).containsExactly(0xF9, 2, 5);
  }

  @Test
  void aBridgeHoldsAReplyUntilItsTimerTicks() {
    open(Model.NANO, STANDARD_FIRMATA, 57_600);
    board.bridge(UsbChip.FTDI);
    long tick = (board.now() / 16_000 + 5) * 16_000;

    board.at(tick + 1).noiseToBoard(0xF9);

    assertThat(port.read(3)).containsExactly(0xF9, 2, 5);
    assertThat(board.now()).isGreaterThanOrEqualTo(tick + 16_000);
  }

  @Test
  void aBadBridgeDropsAndDamagesItsShareOfBytes() {
    open(Model.UNO, Sketch.BLINK, 1_000_000);
    board.spoilBytesDown(0.1, 0.2, 1);

    port.send(new int[1000]);

    board.runFor(ofMillis(200));
    assertThat(board.spoiled().dropped()).isBetween(70L, 130L);
    assertThat(board.spoiled().damaged()).isBetween(160L, 240L);
    assertThat(board.traffic().down()).isEqualTo(1000 - board.spoiled().dropped());
  }

  @Test
  void aNanoHasTwoMoreAnalogInputs() {
    open(Model.NANO, STANDARD_FIRMATA, 57_600);
    board.analog(7, 605);

    port.send(0xC7, 1);

    assertThat(port.read(3)).containsExactly(0xE7, 605 & 0x7F, 605 >> 7);
  }

  private List<Integer> heard(int... bytes) {
    board.traceBytes(true);
    board.noiseToBoard(bytes);
    board.runFor(ofMillis(10));
    return board.events(ByteDown.class).stream().map(ByteDown::value).toList();
  }
}
