package arcade.host.board.bootloader;

import static java.time.Duration.ofMillis;

import arcade.host.board.firmata.Bytes;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.lang3.ArrayUtils;

/** The protocol of a Mega's bootloader. The names are from Atmel's note AVR068. */
final class Stk500v2 implements Programmer {
  private static final int CMD_SIGN_ON = 0x01;
  private static final int CMD_LOAD_ADDRESS = 0x06;
  private static final int CMD_PROGRAM_FLASH_ISP = 0x13;
  private static final int CMD_READ_FLASH_ISP = 0x14;
  private static final int CMD_READ_SIGNATURE_ISP = 0x1B;
  private static final int EXTENDED_ADDRESS = 0x80;

  /** Settings for a programmer's SPI lines, which a bootloader skips. */
  private static final byte[] ISP_SETTINGS = new byte[7];

  private final BootloaderPort port;
  private int sequence;
  private int nextRead = -1;

  Stk500v2(BootloaderPort port) {
    this.port = port;
  }

  @Override
  public boolean greet() {
    port.send(Stk500v2Frame.around(++sequence, Bytes.of(CMD_SIGN_ON)));
    return port.poll(Stk500v2Frame.HEADER, ofMillis(200)).flatMap(this::body).isPresent();
  }

  @Override
  public byte[] signature() {
    byte[] signature = new byte[3];
    for (int i = 0; i < signature.length; i++) {
      signature[i] = ask(Bytes.empty().add(CMD_READ_SIGNATURE_ISP, 0, 0x30, 0, i, 0))[2];
    }
    return signature;
  }

  /** The bootloader's address runs on by itself, which spares a round trip for each page. */
  @Override
  public byte[] read(int address, int count) {
    if (address != nextRead) {
      load(address);
    }
    nextRead = address + count;
    return Arrays.copyOfRange(
        ask(Bytes.empty().add(CMD_READ_FLASH_ISP, count >> 8, count, 0x20)), 2, 2 + count);
  }

  /** It erases pages in turn from the first, whatever their addresses, so none may be left out. */
  @Override
  public void writePage(int address, byte[] page) {
    load(address);
    ask(
        Bytes.empty()
            .add(CMD_PROGRAM_FLASH_ISP, page.length >> 8, page.length)
            .all(ISP_SETTINGS)
            .all(page));
  }

  @Override
  public void leave() {
    ask(Bytes.empty().add(Stk500v2Frame.CMD_LEAVE_PROGMODE_ISP, 1, 1));
  }

  private void load(int address) {
    nextRead = -1;
    ask(
        Bytes.empty()
            .add(CMD_LOAD_ADDRESS, EXTENDED_ADDRESS, address >> 17, address >> 9, address >> 1));
  }

  private byte[] ask(Bytes command) {
    port.send(Stk500v2Frame.around(++sequence, command.toArray()));
    return body(port.take(Stk500v2Frame.HEADER)).orElseThrow(port::failure);
  }

  /**
   * Reads the rest of an answer, and returns its body if it is sound and says that all went well.
   */
  private Optional<byte[]> body(byte[] header) {
    if (header[0] != Stk500v2Frame.MESSAGE_START || header[4] != Stk500v2Frame.TOKEN) {
      return Optional.empty();
    }
    int length = ByteBuffer.wrap(header).getChar(2);
    byte[] rest = port.take(length + 1);
    byte[] body = Arrays.copyOf(rest, length);
    boolean sound =
        Arrays.equals(Stk500v2Frame.around(sequence, body), ArrayUtils.addAll(header, rest));
    return sound && length > 1 && body[1] == Stk500v2Frame.STATUS_CMD_OK
        ? Optional.of(body)
        : Optional.empty();
  }
}
