package arcade.host.hardware.loopback;

import arcade.host.base.time.Scheduler;
import arcade.host.board.firmata.Protocol;
import arcade.host.board.transport.Transport;
import java.time.Duration;
import java.util.Random;
import java.util.function.Consumer;

/** One direction of the cable. Bytes take their time at the baud rate, and keep their order. */
final class SerialLine {
  private static final long BYTE_TIME = Transport.byteTime(Transport.STANDARD_BAUD);

  private final Scheduler scheduler;
  private final Random random;
  private Duration delay = Duration.ZERO;
  private Duration jitter = Duration.ZERO;
  private long freeAt;
  private int cuts;

  SerialLine(Scheduler scheduler, long seed) {
    this.scheduler = scheduler;
    random = new Random(seed);
  }

  Duration delay() {
    return delay;
  }

  void delay(Duration fixed, Duration varying) {
    delay = fixed;
    jitter = varying;
  }

  /** Delivers each message when its last bit has arrived. */
  void send(byte[] bytes, Consumer<byte[]> receiver) {
    long held = delay.toNanos() + random.nextLong(jitter.toNanos() + 1);
    freeAt = Math.max(freeAt, scheduler.now() + held);
    int cutsBefore = cuts;
    for (byte[] message : Protocol.split(bytes)) {
      freeAt += message.length * BYTE_TIME;
      scheduler.at(
          freeAt,
          () -> {
            if (cuts == cutsBefore) {
              receiver.accept(message);
            }
          });
    }
  }

  /** Loses all that is on its way. */
  void cut() {
    cuts++;
    freeAt = 0;
  }
}
