package arcade.host.board.link;

import static java.time.Duration.ofMillis;

import arcade.host.base.time.Alarm;
import arcade.host.base.time.Scheduler;
import arcade.host.board.bootloader.Stk500v2Frame;
import arcade.host.board.firmata.Bytes;
import arcade.host.board.firmata.Protocol;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * Calls a board until it answers. The calls also end the wait of an Uno's or a Nano's bootloader,
 * to which they are wrong bytes. A Mega's takes any byte for the start of an upload and stays for
 * five seconds more, so it is told to leave, in its own protocol and at its own speed.
 */
final class Caller {
  private static final Duration PERIOD = ofMillis(125);

  /** A bootloader that is hurried and StandardFirmata's blink take about 3 s together. */
  private static final int CALLS_WHILE_BOOTING = 28;

  private static final int CALLS_AT_ANOTHER_BAUD = 3;
  private static final int CALLS_BETWEEN_LEAVES = 6;
  private static final List<Integer> USUAL_BAUDS = List.of(57_600, 115_200, 9600, 38_400, 19_200);

  /** Long enough for an answer that a USB bridge holds back. */
  private static final Duration BOOTLOADER_ANSWERS = ofMillis(40);

  private final Transmitter wire;
  private final Alarm alarm;
  private final byte[] answer = Stk500v2Frame.left();
  private List<Integer> bauds = List.of();
  private boolean mayBeMega;
  private boolean searching;
  private int calls;
  private int answerMatched;

  Caller(Scheduler scheduler, Transmitter wire) {
    this.wire = wire;
    alarm = new Alarm(scheduler);
  }

  /** Calls a board of which nothing is known: at the likeliest speed, and then at the others. */
  void search(int likeliest, int named) {
    var round = new ArrayList<>(Collections.nCopies(CALLS_WHILE_BOOTING, likeliest));
    Stream.concat(Stream.of(named), USUAL_BAUDS.stream())
        .distinct()
        .filter(baud -> baud != likeliest)
        .forEach(baud -> round.addAll(Collections.nCopies(CALLS_AT_ANOTHER_BAUD, baud)));
    begin(round, true, true);
  }

  /** Calls at one speed. */
  void callAt(int baud, boolean perhapsMega) {
    begin(List.of(baud), perhapsMega, false);
  }

  private void begin(List<Integer> round, boolean perhapsMega, boolean search) {
    bauds = round;
    mayBeMega = perhapsMega;
    searching = search;
    calls = 0;
    resume();
  }

  /** Goes on from where it stopped, after an answer that came to nothing. */
  void resume() {
    int baud = bauds.get(calls % bauds.size());
    // The first call goes alone: a sketch that answers it is spared the noise.
    if (calls++ % CALLS_BETWEEN_LEAVES == 1 && mayBeMega) {
      wire.baud(Stk500v2Frame.BAUD);
      wire.sendUntraced(Stk500v2Frame.leave());
      if (searching) {
        call(wire);
      }
      alarm.after(BOOTLOADER_ANSWERS, () -> callThenWait(baud, PERIOD.minus(BOOTLOADER_ANSWERS)));
    } else {
      callThenWait(baud, PERIOD);
    }
  }

  private void callThenWait(int baud, Duration time) {
    wire.baud(baud);
    call(wire);
    alarm.after(time, this::resume);
  }

  /** Asks only for the version: a sketch's name that nobody asked for is how RESET shows. */
  static void call(Transmitter wire) {
    wire.send(Bytes.of(Protocol.END_SYSEX, Protocol.REPORT_VERSION));
  }

  boolean isCalling() {
    return alarm.isSet();
  }

  void stop() {
    alarm.cancel();
  }

  /** Takes a byte, and returns whether it ends the answer of a bootloader that is leaving. */
  boolean heardBootloader(byte value) {

    answerMatched =
        alarm.isSet() && value == answer[answerMatched]
            ? answerMatched + 1
            : value == answer[0] ? 1 : 0;
    boolean whole = answerMatched == answer.length;
    answerMatched %= answer.length;
    return whole;
  }
}
