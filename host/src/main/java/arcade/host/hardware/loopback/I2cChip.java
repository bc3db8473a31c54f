package arcade.host.hardware.loopback;

/** A device on the I2C bus. */
@FunctionalInterface
public interface I2cChip {
  /** Takes the bytes of one write transaction. */
  void write(byte[] transaction);

  /** Returns the byte that a read gives. */
  default int read() {
    return 0;
  }
}
