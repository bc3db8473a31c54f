package arcade.host.board.firmata;

import java.io.ByteArrayOutputStream;

/** Builds a message, in Firmata's seven-bit forms. */
public final class Bytes {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();

  private Bytes() {}

  public static byte[] of(int... values) {
    return new Bytes().add(values).toArray();
  }

  public static Bytes empty() {
    return new Bytes();
  }

  /** Begins a sysex message, which {@link #end} finishes. */
  public static Bytes sysex(int command) {
    return new Bytes().add(Protocol.START_SYSEX, command);
  }

  /** Reads a number written seven bits to a byte, least significant first. */
  public static long number(byte[] bytes, int from, int count) {
    long value = 0;
    for (int i = 0; i < count; i++) {
      value |= (long) bytes[from + i] << (7 * i);
    }
    return value;
  }

  /** Reads a number of two such bytes. */
  public static int word(byte[] bytes, int from) {
    return (int) number(bytes, from, 2);
  }

  /** Reads what {@link #packed} wrote, to the end of the array. */
  public static byte[] unpack(byte[] bytes, int from) {
    byte[] data = new byte[(bytes.length - from) * 7 / 8];
    for (int i = 0; i < data.length; i++) {
      data[i] = (byte) (word(bytes, from + i * 8 / 7) >> (i * 8 % 7));
    }
    return data;
  }

  public Bytes add(int... values) {
    for (int value : values) {
      out.write(value);
    }
    return this;
  }

  public Bytes all(byte[] values) {
    out.writeBytes(values);
    return this;
  }

  /** Adds a number in this many bytes. */
  public Bytes add7(long value, int count) {
    for (int i = 0; i < count; i++) {
      out.write((int) (value >> (7 * i)) & 0x7F);
    }
    return this;
  }

  /** Adds each byte as two. */
  public Bytes doubled(byte[] data) {
    for (byte value : data) {
      add7(value & 0xFF, 2);
    }
    return this;
  }

  /** Adds bytes as one stream of bits, cut into sevens. */
  public Bytes packed(byte[] data) {
    int bits = 0;
    int count = 0;
    for (byte value : data) {
      bits |= (value & 0xFF) << count;
      for (count += 8; count >= 7; count -= 7) {
        out.write(bits & 0x7F);
        bits >>= 7;
      }
    }
    return count > 0 ? add(bits) : this;
  }

  public byte[] end() {
    return add(Protocol.END_SYSEX).toArray();
  }

  public byte[] toArray() {
    return out.toByteArray();
  }
}
