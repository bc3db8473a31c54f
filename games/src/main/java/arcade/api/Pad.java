package arcade.api;

/** A pad or joystick of any kind. Its presses arrive at {@link Play#pressed}. */
public interface Pad {
  /** Returns whether this pad has the key at all. */
  boolean has(Key key);

  /** Returns whether the key is down now. */
  boolean held(Key key);
}
