package arcade.host.hardware.loopback;

import arcade.host.hardware.profile.BoardModel;
import arcade.host.hardware.profile.Pinout;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/**
 * The board's pins, where its sketch meets the parts. As on an AVR, one latch bit is an output's
 * level and an input's pull-up.
 */
final class PinHeader {
  private final BoardModel board;
  private final BitSet outputs = new BitSet();
  private final BitSet latches = new BitSet();
  private final BitSet grounded = new BitSet();
  private final BitSet raised = new BitSet();
  private final int[] hertz;
  private final int[] voltages;
  private final Map<Integer, I2cChip> bus = new HashMap<>();
  private Runnable outputsChanged = () -> {};
  private Runnable inputsChanged = () -> {};

  PinHeader(BoardModel board) {
    this.board = board;
    hertz = new int[pinout().count()];
    voltages = new int[pinout().count()];
  }

  Pinout pinout() {
    return board.pinout();
  }

  BoardModel board() {
    return board;
  }

  Map<Integer, I2cChip> bus() {
    return bus;
  }

  void onOutputs(Runnable listener) {
    outputsChanged = listener;
  }

  void onInputs(Runnable listener) {
    inputsChanged = listener;
  }

  // The sketch's side.

  void direct(int pin, boolean output) {
    outputs.set(pin, output);
  }

  /** Sets a pin's latch, and ends any wave on it. */
  void latch(int pin, boolean high) {
    latches.set(pin, high);
    hertz[pin] = 0;
  }

  void wave(int pin, int frequency) {
    hertz[pin] = frequency;
  }

  /** Lets the parts see the changes so far, all at once. */
  void settle() {
    outputsChanged.run();
  }

  void write(int pin, boolean high) {
    latch(pin, high);
    settle();
  }

  /** Makes every pin a plain input, as a reset does. */
  void release() {
    outputs.clear();
    latches.clear();
    Arrays.fill(hertz, 0);
    settle();
  }

  /** An input without its pull-up floats, and reads low. */
  boolean read(int pin) {
    return raised.get(pin) || (latches.get(pin) && !grounded.get(pin));
  }

  int voltage(int pin) {
    return voltages[pin];
  }

  // The parts' side.

  boolean drives(int pin, boolean high) {
    return outputs.get(pin) && latches.get(pin) == high;
  }

  boolean isPulledUp(int pin) {
    return !outputs.get(pin) && latches.get(pin);
  }

  int hertz(int pin) {
    return hertz[pin];
  }

  void ground(int pin, boolean closed) {
    if (grounded.get(pin) != closed) {
      grounded.set(pin, closed);
      inputsChanged.run();
    }
  }

  /** Holds a pin low through a pull-down, or high through a closed switch. */
  void tie(int pin, boolean high) {
    grounded.set(pin);
    raised.set(pin, high);
    inputsChanged.run();
  }

  void voltage(int pin, int reading) {
    voltages[pin] = reading;
  }
}
