package arcade.host.board.bootloader;

import static java.time.Duration.ofMillis;

import arcade.host.board.firmata.Bytes;
import java.util.Arrays;

/** The protocol of an Uno's and a Nano's bootloader. The names are from Atmel's note AVR061. */
record Stk500v1(BootloaderPort port) implements Programmer {
  private static final int STK_OK = 0x10;
  private static final int STK_INSYNC = 0x14;
  private static final int CRC_EOP = 0x20;
  private static final int STK_GET_SYNC = 0x30;
  private static final int STK_LEAVE_PROGMODE = 0x51;
  private static final int STK_LOAD_ADDRESS = 0x55;
  private static final int STK_PROG_PAGE = 0x64;
  private static final int STK_READ_PAGE = 0x74;
  private static final int STK_READ_SIGN = 0x75;

  /**
   * It asks only once: a bootloader that is still blinking keeps two bytes, and more would spoil
   * them.
   */
  @Override
  public boolean greet() {
    port.send(Bytes.of(STK_GET_SYNC, CRC_EOP));
    return port.poll(2, ofMillis(450))
        .filter(answer -> Arrays.equals(answer, Bytes.of(STK_INSYNC, STK_OK)))
        .isPresent();
  }

  @Override
  public byte[] signature() {
    return ask(Bytes.empty().add(STK_READ_SIGN), 3);
  }

  @Override
  public byte[] read(int address, int count) {
    return ask(at(address).add(STK_READ_PAGE, count >> 8, count, 'F'), count);
  }

  @Override
  public void writePage(int address, byte[] page) {
    ask(at(address).add(STK_PROG_PAGE, page.length >> 8, page.length, 'F').all(page), 0);
  }

  @Override
  public void leave() {
    ask(Bytes.empty().add(STK_LEAVE_PROGMODE), 0);
  }

  /** Sets the address, which is counted in words, and begins the command that is to use it. */
  private Bytes at(int address) {
    ask(Bytes.empty().add(STK_LOAD_ADDRESS, address >> 1, address >> 9), 0);
    return Bytes.empty();
  }

  private byte[] ask(Bytes command, int count) {
    port.send(command.add(CRC_EOP).toArray());
    byte[] answer = port.take(count + 2);
    if (answer[0] != STK_INSYNC || answer[count + 1] != STK_OK) {
      throw port.failure();
    }
    return Arrays.copyOfRange(answer, 1, count + 1);
  }
}
