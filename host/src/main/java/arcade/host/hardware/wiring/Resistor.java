package arcade.host.hardware.wiring;

import java.util.List;

/** The resistors that a build can need. */
public enum Resistor {
  R220("220 ohm", "red", "red", "brown"),
  R330("330 ohm", "orange", "orange", "brown"),
  R1K("1 kohm", "brown", "black", "red");

  public final String value;
  private final String bands;

  Resistor(String value, String... bands) {
    this.value = value;
    this.bands = String.join(" ", bands);
  }

  /** Returns the first three colours of its four-band code. */
  public List<String> bands() {
    return List.of(bands.split(" "));
  }

  public String shortValue() {
    return value.replace("ohm", "Ω");
  }
}
