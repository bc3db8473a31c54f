package arcade.host.board.bootloader;

import arcade.host.base.text.Problem;
import arcade.host.board.firmata.Bytes;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;

/** The text form of a flash image. Bytes that a file leaves out are 0xFF, as in erased flash. */
public final class IntelHex {
  /** A Mega's whole flash, as text with the shortest lines in use, is well under this. */
  public static final int LONGEST_FILE = 2 << 20;

  private static final int LARGEST_FLASH = 256 << 10;
  private static final int DATA = 0;
  private static final int END_OF_FILE = 1;
  private static final int SEGMENT_ADDRESS = 2;
  private static final int LINEAR_ADDRESS = 4;
  private static final int LAST_TYPE = 5;
  private static final int HEADER = 4;
  private static final int LINE_BYTES = 16;

  private IntelHex() {}

  /**
   * Returns the image from address 0, up to its last byte that is not 0xFF.
   *
   * @throws Problem that names the file and the line, if the text is not a whole and sound file
   */
  public static byte[] parse(String file, String text) {
    byte[] image = erased(LARGEST_FLASH);
    long base = 0;
    List<String> lines = text.replace("\uFEFF", "").lines().map(String::strip).toList();
    for (int i = 0; i < lines.size(); i++) {
      if (lines.get(i).isEmpty()) {
        continue;
      }
      String where = file + ":" + (i + 1);
      ByteBuffer line = checked(where, lines.get(i));
      int count = line.limit() - HEADER - 1;
      long address = base + line.getChar(1);
      int type = line.get(3);
      if (type == END_OF_FILE) {
        return trimmed(image);
      } else if (type == DATA && address + count > image.length) {
        throw Problem.badInput(
            where
                + ": this lies beyond the flash of any board that arcade knows. Export the sketch for an Uno, a Nano or a Mega.");
      } else if (type == DATA) {
        line.get(HEADER, image, (int) address, count);
      } else if (count == 2 && (type == SEGMENT_ADDRESS || type == LINEAR_ADDRESS)) {
        base = (long) line.getChar(HEADER) << (type == SEGMENT_ADDRESS ? 4 : 16);
      }
    }
    throw Problem.badInput(
        file + " stops before its last line, :00000001FF. Copy or export it again.");
  }

  private static ByteBuffer checked(String where, String line) {
    if (!line.matches(":\\p{XDigit}{10,520}") || line.length() % 2 == 0) {
      throw Problem.badInput(
          where
              + ": this is not Intel HEX. Give the .hex file from the Arduino IDE's Sketch > Export Compiled Binary.");
    }
    byte[] bytes = HexFormat.of().parseHex(line.substring(1));
    if (sum(bytes) != 0
        || (bytes[0] & 0xFF) != bytes.length - HEADER - 1
        || (bytes[3] & 0xFF) > LAST_TYPE) {
      throw Problem.badInput(where + ": this line is damaged. Copy or export the file again.");
    }
    return ByteBuffer.wrap(bytes);
  }

  public static String format(byte[] image) {
    var text = new StringBuilder();
    for (int address = 0; address < image.length; address += LINE_BYTES) {
      if (address > 0 && address % 0x10000 == 0) {
        text.append(line(LINEAR_ADDRESS, 0, Bytes.of(0, address >> 16)));
      }
      text.append(
          line(
              DATA,
              address,
              Arrays.copyOfRange(image, address, Math.min(image.length, address + LINE_BYTES))));
    }
    return text.append(line(END_OF_FILE, 0, new byte[0])).toString();
  }

  private static String line(int type, int address, byte[] data) {
    Bytes line = Bytes.empty().add(data.length, address >> 8, address, type).all(data);
    return ":"
        + HexFormat.of().withUpperCase().formatHex(line.add(-sum(line.toArray())).toArray())
        + "\n";
  }

  private static byte sum(byte[] bytes) {
    return (byte) IntStream.range(0, bytes.length).map(i -> bytes[i]).sum();
  }

  static byte[] erased(int length) {
    byte[] flash = new byte[length];
    Arrays.fill(flash, (byte) 0xFF);
    return flash;
  }

  /** Returns an image less the erased bytes at its end. */
  public static byte[] trimmed(byte[] image) {
    int length = image.length;
    while (length > 0 && image[length - 1] == (byte) 0xFF) {
      length--;
    }
    return Arrays.copyOf(image, length);
  }
}
