package arcade.host.sim;

import java.util.Locale;

/** The boards that can be simulated. */
public enum Model {
  UNO("atmega328p", 14, BootImage.OPTIBOOT, UsbChip.ATMEGA16U2),
  /** With the old bootloader. Its A6 and A7 are analog only. */
  NANO("atmega328p", 14, BootImage.ATMEGABOOT, UsbChip.FTDI),
  MEGA("atmega2560", 54, BootImage.STK500V2, UsbChip.ATMEGA16U2);

  private final String chip;
  private final int firstAnalogPin;
  private final BootImage bootloader;
  private final UsbChip bridge;

  Model(String chip, int firstAnalogPin, BootImage bootloader, UsbChip bridge) {
    this.chip = chip;
    this.firstAnalogPin = firstAnalogPin;
    this.bootloader = bootloader;
    this.bridge = bridge;
  }

  /** The microcontroller, as simavr and avrdude name it. */
  public String chip() {
    return chip;
  }

  /** The bootloader that it is sold with. */
  public BootImage bootloader() {
    return bootloader;
  }

  /** The USB bridge that it is sold with. */
  public UsbChip bridge() {
    return bridge;
  }

  /** The pin number of an analog input: {@code analogPin(0)} is A0. */
  public int analogPin(int channel) {
    return firstAnalogPin + channel;
  }

  String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
