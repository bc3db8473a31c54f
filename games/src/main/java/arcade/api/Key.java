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
  RIGHT
}
