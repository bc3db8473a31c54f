package arcade.host.hardware.wiring;

/** How a component stands in a breadboard. */
public enum Housing {
  LED,
  /** A six-millimetre push button, across the middle groove. */
  BUTTON,
  BUZZER,
  POTENTIOMETER,
  TRANSISTOR,
  /** A character LCD with its row of sixteen pins. */
  LCD,
  /** Whatever lies beside the breadboard, with a wire from each of its pins. */
  MODULE
}
