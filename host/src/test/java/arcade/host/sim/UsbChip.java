package arcade.host.sim;

/** How a board's USB bridge batches replies: until a timer's next tick, or a full packet. */
public enum UsbChip {
  /** Each byte goes to the host at once. */
  NONE(0, 1),
  /** An Uno's or a Mega's: up to 4.1 ms. */
  ATMEGA16U2(4_096, 96),
  /** An old Nano's, as its driver comes on Windows and macOS: up to 16 ms. */
  FTDI(16_000, 62);

  final int holdMicros;
  final int packetBytes;

  UsbChip(int holdMicros, int packetBytes) {
    this.holdMicros = holdMicros;
    this.packetBytes = packetBytes;
  }
}
