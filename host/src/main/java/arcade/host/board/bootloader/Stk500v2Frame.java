package arcade.host.board.bootloader;

import arcade.host.board.firmata.Bytes;
import java.nio.ByteBuffer;

/** The envelope of the messages that a Mega's bootloader takes and gives. */
public final class Stk500v2Frame {
  public static final int BAUD = 115_200;

  static final int MESSAGE_START = 0x1B;
  static final int TOKEN = 0x0E;
  static final int HEADER = 5;
  static final int CMD_LEAVE_PROGMODE_ISP = 0x11;
  static final int STATUS_CMD_OK = 0x00;

  private Stk500v2Frame() {}

  /**
   * Returns the message that starts the sketch. None of its bytes begins a Firmata message, nor
   * does any that a sketch at half the speed makes of each two of them. Its second is no space,
   * which an Uno's bootloader would take for the end of a command.
   */
  public static byte[] leave() {
    return around(1, Bytes.of(CMD_LEAVE_PROGMODE_ISP, 0));
  }

  /** Returns the bootloader's answer to {@link #leave}. */
  public static byte[] left() {
    return around(1, Bytes.of(CMD_LEAVE_PROGMODE_ISP, STATUS_CMD_OK));
  }

  static byte[] around(int sequence, byte[] body) {
    var frame = ByteBuffer.allocate(HEADER + body.length + 1);
    frame
        .put(Bytes.of(MESSAGE_START, sequence))
        .putShort((short) body.length)
        .put((byte) TOKEN)
        .put(body);
    byte checksum = 0;
    for (byte value : frame.array()) {
      checksum ^= value;
    }
    return frame.put(checksum).array();
  }
}
