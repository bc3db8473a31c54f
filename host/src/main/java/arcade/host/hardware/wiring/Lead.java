package arcade.host.hardware.wiring;

import arcade.host.hardware.profile.Pin;
import java.util.Optional;

/**
 * One leg of a component, and where it goes.
 *
 * @param leg the name printed beside the leg
 * @param resistor what lies in series with it
 */
record Lead(String leg, End end, Optional<Resistor> resistor) {
  /** The far end of a lead. */
  sealed interface End {}

  /** A pin of the board. */
  record BoardPin(Pin pin) implements End {}

  /** A leg of the next component of the same assembly. */
  record NextLeg(String leg) implements End {}

  /** A supply that the board cannot give. */
  record Supply(String name) implements End {}

  /** The breadboard's two power rails. */
  enum Rail implements End {
    GROUND("GND", WireColour.BLACK),
    POWER("5V", WireColour.RED);

    final String pin;
    final WireColour colour;

    Rail(String pin, WireColour colour) {
      this.pin = pin;
      this.colour = colour;
    }

    String title() {
      return pin + " rail";
    }
  }

  static Lead of(String leg, End end) {
    return new Lead(leg, end, Optional.empty());
  }

  static Lead of(String leg, Pin pin) {
    return of(leg, new BoardPin(pin));
  }

  Lead through(Resistor series) {
    return new Lead(leg, end, Optional.of(series));
  }

  Optional<Pin> pin() {
    return end instanceof BoardPin board ? Optional.of(board.pin()) : Optional.empty();
  }
}
