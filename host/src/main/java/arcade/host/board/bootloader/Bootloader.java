package arcade.host.board.bootloader;

import static java.time.Duration.ofMillis;

import arcade.host.base.text.Problem;
import arcade.host.board.firmata.Bytes;
import arcade.host.board.transport.Port;
import java.time.Duration;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.IntConsumer;

/** A board's bootloader, once it has answered. It starts the sketch again if it is kept waiting. */
public final class Bootloader {
  /** Time for a board to come out of reset, and switch its serial line on. */
  private static final Duration WAKING = ofMillis(250);

  private static final int OLD_NANO_BAUD = 57_600;

  // Where each bootloader begins, and so the room that it leaves for a sketch.
  private static final int UNO_ROOM = 32_256;
  private static final int OLD_NANO_ROOM = 30_720;
  private static final int MEGA_ROOM = 253_952;

  private final Programmer programmer;
  private final Chip chip;
  private final int room;

  private Bootloader(Programmer programmer, int room) {
    this.programmer = programmer;
    String signature = HexFormat.of().formatHex(programmer.signature());
    chip =
        Chip.withSignature(signature)
            .filter(found -> (found == Chip.ATMEGA2560) == (room == MEGA_ROOM))
            .orElseThrow(() -> cannotFlash("has a chip with the signature " + signature));
    this.room = room;
  }

  /**
   * Resets the board and greets each kind of bootloader in turn. It changes nothing.
   *
   * @throws Problem if the board is of a kind that cannot be flashed
   */
  public static Optional<Bootloader> find(BootloaderPort port) {
    port.reopen(Stk500v2Frame.BAUD);
    if (port.port().usb().filter(Port.Usb::isNative).isPresent()) {
      throw cannotFlash("makes its own USB port, as a Leonardo or an Uno R4 does");
    }
    port.pause(WAKING);
    return greet(new Stk500v1(port), UNO_ROOM)
        .or(() -> greet(new Stk500v2(port), MEGA_ROOM))
        .or(
            () -> {
              port.reopen(OLD_NANO_BAUD);
              port.pause(WAKING);
              return greet(new Stk500v1(port), OLD_NANO_ROOM);
            });
  }

  private static Optional<Bootloader> greet(Programmer programmer, int room) {
    return programmer.greet() ? Optional.of(new Bootloader(programmer, room)) : Optional.empty();
  }

  private static Problem cannotFlash(String why) {
    return Problem.noBoard(
        "This board "
            + why
            + ", and arcade flashes only an Uno, a Nano or a Mega 2560. Nothing was written. Upload StandardFirmata with the Arduino IDE instead.");
  }

  public Chip chip() {
    return chip;
  }

  /** Returns how many bytes a sketch may have. */
  public int room() {
    return room;
  }

  /** Reads flash from its start, and tells how many bytes are done after each page. */
  public byte[] read(int count, IntConsumer done) {
    Bytes flash = Bytes.empty();
    for (int address = 0; address < count; address += chip.pageBytes) {
      flash.all(programmer.read(address, chip.pageBytes));
      done.accept(Math.min(count, address + chip.pageBytes));
    }
    return Arrays.copyOf(flash.toArray(), count);
  }

  public void write(byte[] image, IntConsumer done) {
    for (int address = 0; address < image.length; address += chip.pageBytes) {
      byte[] page = IntelHex.erased(chip.pageBytes);
      int count = Math.min(page.length, image.length - address);
      System.arraycopy(image, address, page, 0, count);
      programmer.writePage(address, page);
      done.accept(address + count);
    }
  }

  /** Starts the sketch. */
  public void leave() {
    programmer.leave();
  }
}
