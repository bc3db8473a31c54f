package arcade.host.board.bootloader;

/** The computer's side of a bootloader's protocol. A board that fails it ends it with a problem. */
interface Programmer {
  /** Returns whether such a bootloader answers, and if so has it ready for the rest. */
  boolean greet();

  /** Returns the chip's three signature bytes. */
  byte[] signature();

  byte[] read(int address, int count);

  void writePage(int address, byte[] page);

  /** Starts the sketch. */
  void leave();
}
