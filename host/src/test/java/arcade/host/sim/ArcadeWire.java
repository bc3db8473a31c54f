package arcade.host.sim;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** ArcadeFirmata's messages as its manual gives them, written apart from the host's code. */
final class ArcadeWire {
  static final int HELLO = 0x01;
  static final int TONE = 0x02;
  static final int STAMPS = 0x03;
  static final int MARK = 0x04;
  static final int PAD = 0x05;
  static final int I2C_WRITE = 0x06;
  static final int I2C_FILL = 0x07;
  static final int BUS = 0x08;
  static final int BUS_WRITE = 0x09;
  static final int BUS_FILL = 0x0A;
  static final int WATCHDOG = 0x0B;
  static final int NONE = 0x7F;

  /** A stamped report or the reply to a mark; {@code rest} is what follows the time. */
  record Stamped(int command, long time, List<Integer> rest) {
    /** Microseconds since another, also across the wrap. */
    int since(Stamped earlier) {
      return (int) (time - earlier.time);
    }
  }

  private ArcadeWire() {}

  /** Strings together single bytes and arrays of them. */
  static int[] join(Object... parts) {
    return List.of(parts).stream()
        .flatMapToInt(p -> p instanceof int[] many ? IntStream.of(many) : IntStream.of((int) p))
        .toArray();
  }

  static int[] sysex(Object... parts) {
    return join(0xF0, join(parts), 0xF7);
  }

  static int[] pair(int value) {
    return new int[] {value & 0x7F, value >> 7};
  }

  static int[] packed(int... bytes) {
    BigInteger bits = BigInteger.ZERO;
    for (int i = 0; i < bytes.length; i++) {
      bits = bits.or(BigInteger.valueOf(bytes[i]).shiftLeft(8 * i));
    }
    BigInteger stream = bits;
    return IntStream.range(0, (8 * bytes.length + 6) / 7)
        .map(i -> stream.shiftRight(7 * i).intValue() & 0x7F)
        .toArray();
  }

  static int[] tone(int pin, int hertz, int millis, int restLevel) {
    return sysex(TONE, pin, pair(hertz), pair(millis), restLevel);
  }

  static List<Integer> list(int... bytes) {
    return IntStream.of(bytes).boxed().toList();
  }

  /** Reads bytes that consist of stamped messages alone. */
  static List<Stamped> stamped(List<Integer> bytes) {
    var messages = new ArrayList<Stamped>();
    for (List<Integer> left = bytes; !left.isEmpty(); ) {
      int end = left.indexOf(0xF7);
      long time = 0;
      for (int i = 0; i < 5; i++) {
        time |= (long) left.get(2 + i) << 7 * i;
      }
      messages.add(new Stamped(left.get(1), time, left.subList(7, end)));
      left = left.subList(end + 1, left.size());
    }
    return messages;
  }
}
