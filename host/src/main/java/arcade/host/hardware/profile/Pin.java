package arcade.host.hardware.profile;

/**
 * A pin by the name printed on the board. Its Firmata number depends on the board: see {@link
 * Pinout#number}.
 *
 * @param analog true for A0, A1 and so on
 * @param index the number printed
 */
public record Pin(boolean analog, int index) {
  /** Every board has an LED of its own here, which spoils the pin as an input. */
  public static final Pin BUILT_IN_LED = digital(13);

  public static Pin digital(int index) {
    return new Pin(false, index);
  }

  public static Pin analog(int index) {
    return new Pin(true, index);
  }

  /** Returns it as a profile writes it. */
  public String toml() {
    return analog ? "\"" + this + "\"" : toString();
  }

  @Override
  public String toString() {
    return (analog ? "A" : "") + index;
  }
}
