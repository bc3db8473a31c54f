package arcade.host.board.link;

import static java.time.Duration.ofMillis;

import arcade.api.Timer;
import arcade.host.base.time.Alarm;
import arcade.host.base.time.Scheduler;
import arcade.host.board.firmata.Bytes;
import arcade.host.board.firmata.Protocol;
import java.time.Duration;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;

/** Agrees with ArcadeFirmata on the highest rate that carries a test pattern both ways. */
final class SpeedNegotiation {
  /** The rates that a 16 MHz AVR and the usual bridges all make exactly, highest first. */
  static final List<Integer> FAST_BAUDS = List.of(500_000, 250_000);

  /** The board goes back to the plain rate 500 ms after the last sound frame. */
  private static final Duration BOARD_FALLS_BACK = ofMillis(550);

  private static final Duration TEST = ofMillis(200);
  private static final Duration NUDGE = ofMillis(25);
  private static final int ECHOES = 3;

  /** Every bit both ways, in long runs and short ones. */
  private static final String PATTERN = "007f552a0f70334c017e403f".repeat(4);

  private final Scheduler scheduler;
  private final Transmitter wire;
  private final Deque<Integer> bauds;
  private final Runnable done;
  private final int plainBaud;
  private final Alarm patience;
  private Timer nudges = () -> {};
  private long askedAt;
  private int echoes;

  /** A rate that fails is taken off the list, so that it is not tried at the next connection. */
  SpeedNegotiation(Scheduler scheduler, Transmitter wire, Deque<Integer> bauds, Runnable done) {
    this.scheduler = scheduler;
    this.wire = wire;
    this.bauds = bauds;
    this.done = done;
    plainBaud = wire.baud();
    patience = new Alarm(scheduler);
  }

  void tryNext() {
    askedAt = scheduler.now();
    // A board that has fallen back obeys nothing before a call.
    Caller.call(wire);
    if (bauds.isEmpty()) {
      patience.after(Link.PATIENCE, done);
      return;
    }
    wire.send(Bytes.sysex(Protocol.ARCADE_SPEED).add7(bauds.element() / 1000, 2).end());
    patience.after(Link.PATIENCE, this::fail);
  }

  void receive(Message message) {
    if (message.equals(new Message.Speed(0))
        || (bauds.isEmpty() && message instanceof Message.Version)) {
      cancel();
      done.run();
    } else if (message instanceof Message.Speed agreed && bauds.contains(agreed.baud())) {
      test(agreed.baud());
    } else if (message instanceof Message.Status echo
        && echo.pattern().equals(PATTERN)
        && ++echoes == ECHOES) {
      cancel();
      done.run();
    }
  }

  void cancel() {
    patience.cancel();
    nudges.cancel();
  }

  private void test(int baud) {
    cancel();
    echoes = 0;
    nudges = scheduler.every(NUDGE, wire.startFrames(baud)::nudge);
    for (int i = 0; i < ECHOES; i++) {
      wire.send(Bytes.sysex(Protocol.ARCADE_STATUS).all(HexFormat.of().parseHex(PATTERN)).end());
    }
    patience.after(TEST.plusNanos(2 * (scheduler.now() - askedAt)), this::fail);
  }

  private void fail() {
    cancel();
    bauds.remove();
    wire.baud(plainBaud);
    patience.after(BOARD_FALLS_BACK, this::tryNext);
  }
}
