package arcade.api;

/** A character display. It has printable ASCII; anything else shows as {@code ?}. */
public interface Lcd {
  /** Returns how many characters fit on a row: 16 or more. */
  int columns();

  /** Replaces all the text, from the top row down. What does not fit is cut off. */
  void show(String... rows);
}
