package arcade.api;

/**
 * One thing that can be pressed.
 *
 * @param part the name of its part
 * @param index a button's place in its part, from 0; or the ordinal of a pad's {@link Key}
 */
public record Control(String part, int index) {
  /** One of a part's buttons, counted from 0. */
  public static Control of(Part<Buttons> buttons, int index) {
    return new Control(buttons.name(), index);
  }

  /** One of a pad's keys. */
  public static Control of(Part<Pad> pad, Key key) {
    return new Control(pad.name(), key.ordinal());
  }

  /** Returns whether this is one of a part's buttons or keys. */
  public boolean isOn(Part<?> owner) {
    return part.equals(owner.name());
  }
}
