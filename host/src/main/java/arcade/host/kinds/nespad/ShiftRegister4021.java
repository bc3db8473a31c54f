package arcade.host.kinds.nespad;

/** The 4021 in a NES pad. Its inputs are pulled low by the keys, and its serial input is ground. */
final class ShiftRegister4021 {
  private int inputs = 0xFF;
  private int stages = 0xFF;
  private boolean latch;
  private boolean clock;

  /** Sets a parallel input; 0 is the first to be shifted out. */
  void input(int index, boolean high) {
    inputs = high ? inputs | (1 << index) : inputs & ~(1 << index);
    lines(latch, clock);
  }

  /**
   * Takes the levels of its lines. It loads while the latch is high, else shifts as clock rises.
   */
  void lines(boolean newLatch, boolean newClock) {
    if (newLatch) {
      stages = inputs;
    } else if (newClock && !clock) {
      stages >>= 1;
    }
    latch = newLatch;
    clock = newClock;
  }

  boolean output() {
    return (stages & 1) == 1;
  }
}
