package arcade.api;

/** The keys of a pad. A joystick's tilts count as the four directions. */
public enum Key {
  /** The main button; a joystick's click. */
  A,
  /** The second button. */
  B,
  /** Only NES pads have it. */
  SELECT,
  /** The pause button. */
  START,
  /** Up. */
  UP,
  /** Down. */
  DOWN,
  /** Left. */
  LEFT,
  /** Right. */
  RIGHT;

  /** Returns whether this is one of the four directions, and not a button. */
  public boolean isDirection() {
    return this == UP || this == DOWN || this == LEFT || this == RIGHT;
  }
}
