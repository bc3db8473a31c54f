package arcade.host.kinds.sed1330;

import arcade.host.base.graphics.Bitmap;
import arcade.host.base.graphics.Font;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The SED1330 on 256x128 glass, with a layer of text over a layer of graphics. */
public final class Sed1330Chip {
  private static final int WIDTH = 256;
  private static final int HEIGHT = 128;
  private static final int CELL = 8;
  private static final int RAM_SIZE = 0x8000;

  private static final int SYSTEM_SET = 0x40;
  private static final int MWRITE = 0x42;
  private static final int SCROLL = 0x44;
  private static final int CSRW = 0x46;
  private static final int CSRDIR_RIGHT = 0x4C;
  private static final int CSRDIR_LEFT = 0x4D;
  private static final int CSRDIR_UP = 0x4E;
  private static final int CSRDIR_DOWN = 0x4F;
  private static final int DISP_OFF = 0x58;
  private static final int DISP_ON = 0x59;

  private final byte[] ram = new byte[RAM_SIZE];
  private final byte[] system = new byte[8];
  private final byte[] scroll = new byte[10];
  private final byte[] cursor = new byte[2];
  private int command;
  private int parameter;
  private int direction = CSRDIR_RIGHT;
  private boolean on;
  private int layers;

  /** RAM is random at power-up. */
  public Sed1330Chip() {
    new Random(RAM_SIZE).nextBytes(ram);
  }

  /** The reset line is low. */
  public void reset() {
    on = false;
    command = 0;
    Arrays.fill(system, (byte) 0);
  }

  /** Takes a byte from the bus: a command if A0 is high, else its next parameter. */
  public void write(boolean a0, int value) {
    if (a0) {
      begin(value);
      return;
    }
    switch (command) {
      case SYSTEM_SET -> keep(system, value);
      case SCROLL -> keep(scroll, value);
      case CSRW -> keep(cursor, value);
      case DISP_OFF, DISP_ON -> layers = value;
      case MWRITE -> store(value);
      default -> {}
    }
  }

  private void begin(int newCommand) {
    command = newCommand;
    parameter = 0;
    if (command >= CSRDIR_RIGHT && command <= CSRDIR_DOWN) {
      direction = command;
    } else if (command == DISP_OFF || command == DISP_ON) {
      on = command == DISP_ON;
    }
  }

  private void keep(byte[] register, int value) {
    if (parameter < register.length) {
      register[parameter++] = (byte) value;
    }
  }

  private void store(int value) {
    int address = word(cursor, 0);
    ram[address % RAM_SIZE] = (byte) value;
    address +=
        switch (direction) {
          case CSRDIR_LEFT -> -1;
          case CSRDIR_UP -> -pitch();
          case CSRDIR_DOWN -> pitch();
          default -> 1;
        };
    cursor[0] = (byte) address;
    cursor[1] = (byte) (address >> 8);
  }

  /** Returns whether one pixel of the graphics layer is lit. */
  public boolean lit(int x, int y) {
    int address = word(scroll, 3) + y * pitch() + x / 8;
    return on && (layers & 0x30) != 0 && ((ram[address % RAM_SIZE] << (x % 8)) & 0x80) != 0;
  }

  public Bitmap graphics() {
    return Bitmap.of(WIDTH, HEIGHT, this::lit);
  }

  /** Returns the rows of the text layer. */
  public List<String> text() {
    return IntStream.range(0, HEIGHT / CELL).mapToObj(this::row).toList();
  }

  private String row(int row) {
    var text = new StringBuilder();
    for (int column = 0; column < WIDTH / CELL; column++) {
      byte code = ram[(word(scroll, 0) + row * pitch() + column) % RAM_SIZE];
      text.append(on && (layers & 0x0C) != 0 ? Font.printable((char) code) : ' ');
    }
    return text.toString();
  }

  /** AP: the bytes from one row to the next. */
  private int pitch() {
    return word(system, 6);
  }

  private static int word(byte[] register, int low) {
    return (register[low] & 0xFF) | ((register[low + 1] & 0xFF) << 8);
  }
}
