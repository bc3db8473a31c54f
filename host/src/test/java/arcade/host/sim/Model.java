package arcade.host.sim;

import java.util.Locale;

/** The boards that can be simulated. */
public enum Model {
  UNO(14),
  MEGA(54);

  private final int firstAnalogPin;

  Model(int firstAnalogPin) {
    this.firstAnalogPin = firstAnalogPin;
  }

  /** The pin number of an analog input: {@code analogPin(0)} is A0. */
  public int analogPin(int channel) {
    return firstAnalogPin + channel;
  }

  String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
