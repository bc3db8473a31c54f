package arcade.host.base.graphics;

/** The colour of an LED, for drawings. */
public enum Colour {
  RED,
  YELLOW,
  GREEN,
  BLUE,
  WHITE
}
