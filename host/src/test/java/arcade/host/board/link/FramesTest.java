package arcade.host.board.link;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.host.base.time.VirtualScheduler;
import arcade.host.board.firmata.Bytes;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FramesTest {
  @Test
  void everyByteArrivesOnceAndInOrderThroughDamageAndLoss() {
    var clock = new VirtualScheduler();
    var random = new Random(1);
    var ends = new Frames[2];
    var sent = List.of(new ByteArrayOutputStream(), new ByteArrayOutputStream());
    var received = List.of(new ByteArrayOutputStream(), new ByteArrayOutputStream());
    for (int end = 0; end < 2; end++) {
      int other = 1 - end;
      ends[end] =
          new Frames(
              clock,
              bytes ->
                  clock.after(
                      ofMillis(3),
                      () ->
                          received
                              .get(other)
                              .writeBytes(ends[other].receive(spoiled(bytes, random)))),
              resent -> {});
      clock.every(ofMillis(50), ends[end]::nudge);
    }

    for (int write = 0; write < 4000; write++) {
      byte[] bytes = Bytes.of(random.ints(random.nextInt(120), 0, 0xF8).toArray());
      sent.get(write % 2).writeBytes(bytes);
      ends[write % 2].send(bytes);
      clock.runFor(ofMillis(2));
    }
    clock.runFor(ofSeconds(2));

    assertThat(received.get(0).toByteArray()).isEqualTo(sent.get(1).toByteArray());
    assertThat(received.get(1).toByteArray()).isEqualTo(sent.get(0).toByteArray());
  }

  private static byte[] spoiled(byte[] bytes, Random random) {
    return Bytes.of(
        IntStream.range(0, bytes.length)
            .filter(i -> random.nextInt(1000) > 0)
            .map(i -> random.nextInt(1000) > 0 ? bytes[i] : random.nextInt(256))
            .toArray());
  }
}
