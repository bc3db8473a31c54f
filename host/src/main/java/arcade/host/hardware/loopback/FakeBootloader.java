package arcade.host.hardware.loopback;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;

import arcade.host.base.time.Alarm;
import arcade.host.board.bootloader.Stk500v2Frame;
import java.time.Duration;
import java.util.Arrays;

/** What a board does between a reset and its sketch, as far as a game can tell. */
public enum FakeBootloader {
  /** The sketch starts at once. */
  NONE(0, 0, 0, 0),

  /** An Uno's: a wrong byte ends its wait. */
  OPTIBOOT(115_200, 375, 1000, 1),

  /** An old Nano's: it gives up after five wrong bytes. */
  ATMEGABOOT(57_600, 200, 1000, 5),

  /** A Mega's: once it has heard any byte, it waits for five quiet seconds or the word to leave. */
  STK500V2(Stk500v2Frame.BAUD, 0, 1000, Integer.MAX_VALUE);

  /** What a UART holds while nothing reads it. */
  private static final int UART_BYTES = 3;

  private static final Duration AFTER_A_BYTE = ofSeconds(5);

  private final int baud;
  private final int deafMillis;
  private final int waitMillis;
  private final int wrongBytesToLeave;

  FakeBootloader(int baud, int deafMillis, int waitMillis, int wrongBytesToLeave) {
    this.baud = baud;
    this.deafMillis = deafMillis;
    this.waitMillis = waitMillis;
    this.wrongBytesToLeave = wrongBytesToLeave;
  }

  /** One run of the bootloader, which ends with the board's next reset at the latest. */
  final class Run {
    private final FakeBoard board;
    private final Runnable startSketch;
    private final Alarm deaf;
    private final Alarm patience;
    private int wrongBytes;

    Run(FakeBoard board, Runnable startSketch) {
      this.board = board;
      this.startSketch = startSketch;
      deaf = board.alarm();
      patience = board.alarm();
      board.baud(baud);
      deaf.after(ofMillis(deafMillis), this::leaveIfTired);
      patience.after(ofMillis(deafMillis + waitMillis), this::leave);
    }

    /** Takes a message, or as many bytes of noise. */
    void take(byte[] bytes) {
      if (FakeBootloader.this != STK500V2) {
        int room = deaf.isSet() ? Math.max(0, UART_BYTES - wrongBytes) : bytes.length;

        wrongBytes += Math.min(room, bytes.length);
        leaveIfTired();
      } else if (Arrays.equals(bytes, Stk500v2Frame.leave())) {
        board.send(Stk500v2Frame.left());
        leave();
      } else {
        patience.after(AFTER_A_BYTE, this::leave);
      }
    }

    private void leaveIfTired() {
      if (!deaf.isSet() && wrongBytes >= wrongBytesToLeave) {
        leave();
      }
    }

    private void leave() {
      deaf.cancel();
      patience.cancel();
      startSketch.run();
    }
  }
}
