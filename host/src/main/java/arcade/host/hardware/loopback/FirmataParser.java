package arcade.host.hardware.loopback;

import arcade.host.board.firmata.Protocol;
import java.util.Arrays;

/** Gathers bytes into messages, as a board does. */
final class FirmataParser {
  /** Takes a whole message: its status byte, and its data without any END_SYSEX. */
  @FunctionalInterface
  interface Listener {
    void message(int status, byte[] data);
  }

  private final boolean statusEndsSysex;
  private final Listener listener;
  private final byte[] data = new byte[Protocol.MAX_DATA_BYTES];
  private int status;
  private int length;

  /**
   * In the Firmata library nothing but END_SYSEX ends a sysex, so half of one swallows the rest.
   */
  FirmataParser(boolean statusEndsSysex, Listener listener) {
    this.statusEndsSysex = statusEndsSysex;
    this.listener = listener;
  }

  void take(int value) {
    boolean inSysex = status == Protocol.START_SYSEX;
    if (inSysex && value == Protocol.END_SYSEX) {
      finish();
    } else if (value < 0x80 || (inSysex && !statusEndsSysex)) {
      data[Math.min(length, data.length - 1)] = (byte) value;
      length = Math.min(length + 1, data.length + 1);
      if (length == dataBytes(status)) {
        finish();
      }
    } else {
      status = value;
      length = 0;
      if (dataBytes(status) == 0) {
        finish();
      }
    }
  }

  private void finish() {
    int finished = status;
    status = 0;
    if (length <= data.length) {
      listener.message(finished, Arrays.copyOf(data, length));
    }
  }

  private static int dataBytes(int status) {
    return switch (Protocol.command(status)) {
      case Protocol.DIGITAL_MESSAGE,
          Protocol.ANALOG_MESSAGE,
          Protocol.SET_PIN_MODE,
          Protocol.SET_DIGITAL_PIN_VALUE ->
          2;
      case Protocol.REPORT_ANALOG, Protocol.REPORT_DIGITAL -> 1;
      case Protocol.REPORT_VERSION, Protocol.SYSTEM_RESET -> 0;
      default -> -1;
    };
  }
}
