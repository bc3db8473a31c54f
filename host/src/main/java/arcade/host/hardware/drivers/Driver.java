package arcade.host.hardware.drivers;

/** Drives one part, through any number of connections. */
interface Driver {
  /** Sets up its pins and chips from nothing, and shows what the game last asked for. */
  void attach(DriverContext hookup);

  /** Forgets the connection, which has been lost. */
  void detach();

  /** Goes dark and silent. */
  default void blank() {}
}
