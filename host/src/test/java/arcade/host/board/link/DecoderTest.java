package arcade.host.board.link;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.host.base.time.Scheduler;
import arcade.host.base.time.VirtualScheduler;
import arcade.host.board.firmata.Bytes;
import arcade.host.hardware.loopback.Loopback;
import arcade.host.hardware.profile.Profiles;
import arcade.host.play.session.TappedCable;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Whatever comes up the cable, the next whole message is read. */
class DecoderTest {
  record Sample(byte[] bytes, Message meaning) {}

  private static final Message.Version VERSION = new Message.Version(2, 5);
  private static final List<Sample> SAMPLES =
      List.of(
          new Sample(Bytes.of(0xF9, 2, 5), VERSION),
          new Sample(
              Bytes.of(0x91, 0x05, 0x01),
              new Message.Inputs(Map.of(1, 0x85), OptionalLong.empty())),
          new Sample(Bytes.of(0xE3, 0x7F, 0x07), new Message.Analog(3, 1023)),
          new Sample(
              Bytes.sysex(0x79).add(2, 5).doubled("Sketch".getBytes(US_ASCII)).end(),
              new Message.Firmware("Sketch", VERSION)),
          new Sample(
              Bytes.of(0xF0, 0x6C, 0x7F, 0, 1, 1, 1, 0x7F, 0xF7),
              new Message.Capabilities(List.of(Map.of(), Map.of(0, 1, 1, 1)))),
          new Sample(
              Bytes.of(0xF0, 0x6A, 0x7F, 0, 1, 0xF7), new Message.AnalogMapping(List.of(1, 2))),
          new Sample(Bytes.of(0xF0, 0x6E, 9, 1, 0, 0xF7), new Message.PinState(9)),
          new Sample(
              Bytes.of(0xF0, 0x77, 0x27, 0, 0, 0, 5, 0, 0xF7),
              new Message.I2cReply(0x27, OptionalInt.of(5))),
          new Sample(
              Bytes.sysex(0x71).doubled("Oh".getBytes(US_ASCII)).end(), new Message.Text("Oh")),
          new Sample(Bytes.sysex(0x04).add7(0xFFFF_FFFCL, 5).end(), new Message.Mark(0xFFFF_FFFCL)),
          new Sample(
              Bytes.sysex(0x03).add7(1000, 5).add(0, 4, 0, 1, 0, 1).end(),
              new Message.Inputs(Map.of(0, 4, 1, 0x80), OptionalLong.of(1000))),
          new Sample(Bytes.of(0xF0, 0x05, 4, 1, 1, 0xF7), new Message.PadKeys(4, 0x81)));

  @Provide
  Arbitrary<Sample> samples() {
    return Arbitraries.of(SAMPLES);
  }

  /** Random bytes, and messages that were cut short. */
  @Provide
  Arbitrary<List<byte[]>> noise() {
    Arbitrary<byte[]> halves =
        samples()
            .flatMap(
                s ->
                    Arbitraries.integers()
                        .between(1, s.bytes().length)
                        .map(length -> Arrays.copyOf(s.bytes(), length)));
    return Arbitraries.oneOf(halves, Arbitraries.bytes().array(byte[].class).ofMaxSize(40))
        .list()
        .ofMaxSize(6);
  }

  private static List<Message> read(Decoder decoder, byte[] bytes) {
    return IntStream.range(0, bytes.length)
        .mapToObj(i -> decoder.next(bytes[i]))
        .filter(Objects::nonNull)
        .toList();
  }

  @Property(seed = "1", tries = 2000)
  void afterAnyNoiseTheNextMessageIsRead(
      @ForAll("noise") List<byte[]> noise, @ForAll("samples") Sample sample) {
    var decoder = new Decoder();
    noise.forEach(bytes -> read(decoder, bytes));

    assertThat(read(decoder, sample.bytes())).containsExactly(sample.meaning());
  }

  @Example
  void anEndlessSysexIsDroppedRatherThanKept() {
    var decoder = new Decoder();
    read(decoder, Bytes.of(0xF0, 0x71));

    assertThat(read(decoder, new byte[5_000_000])).isEmpty();
    assertThat(read(decoder, Bytes.of(0xF7, 0xF9, 2, 5))).containsExactly(VERSION);
  }

  @Property(seed = "1", tries = 50)
  void anySplitIntoReadsGivesTheSameMessages(@ForAll long seed) {
    var random = new Random(seed);
    List<Sample> samples = random.ints(20, 0, SAMPLES.size()).mapToObj(SAMPLES::get).toList();
    var stream = new ByteArrayOutputStream();
    samples.forEach(sample -> stream.writeBytes(sample.bytes()));
    byte[] all = stream.toByteArray();
    int[] bytes = IntStream.range(0, all.length).map(i -> all[i]).toArray();
    var clock = new VirtualScheduler();
    var cable =
        new TappedCable(
            new Loopback(clock, Profiles.shipped("follow-me"), Loopback.Firmware.STANDARD)
                .transport(),
            clock);
    var whole = new ArrayList<String>();
    var split = new ArrayList<String>();

    listen(clock, cable, whole).noise(bytes);
    listen(clock, cable, split);
    for (int from = 0, to; from < bytes.length; from = to) {
      to = Math.min(bytes.length, from + 1 + random.nextInt(12));
      cable.noise(Arrays.copyOfRange(bytes, from, to));
    }

    assertThat(split).hasSameSizeAs(samples).isEqualTo(whole);
  }

  private static TappedCable listen(Scheduler clock, TappedCable cable, List<String> lines) {
    var deaf =
        new Link.Listener() {
          @Override
          public void connected(Connection connection, boolean reset) {}

          @Override
          public void lost(Link.Loss loss) {}
        };
    new Link(clock, new Endpoint(cable, new Trace(lines::add)), deaf).open();
    return cable;
  }
}
