package arcade.host.hardware.wiring;

import arcade.host.hardware.profile.Pin;
import java.util.Optional;

/**
 * One leg of a component, and where it goes.
 *
 * @param leg the name printed beside the leg
 * @param resistor what lies in series with it
 */
public record Lead(String leg, End end, Optional<Resistor> resistor) {
  /** The far end of a lead. */
  public sealed interface End {}

  /** A pin of the board. */
  public record BoardPin(Pin pin) implements End {}

  /** A leg of the next component of the same assembly. */
  public record NextLeg(String leg) implements End {}

  /** A supply that the board cannot give. */
  public record Supply(String name) implements End {}

  /** The breadboard's two power rails. */
  public enum Rail implements End {
    GROUND("GND", WireColour.BLACK),
    POWER("5V", WireColour.RED);

    public final String pin;
    public final WireColour colour;

    Rail(String pin, WireColour colour) {
      this.pin = pin;
      this.colour = colour;
    }

    public String title() {
      return pin + " rail";
    }
  }

  public static Lead of(String leg, End end) {
    return new Lead(leg, end, Optional.empty());
  }

  public static Lead of(String leg, Pin pin) {
    return of(leg, new BoardPin(pin));
  }

  public Lead through(Resistor series) {
    return new Lead(leg, end, Optional.of(series));
  }

  public Optional<Pin> pin() {
    return end instanceof BoardPin board ? Optional.of(board.pin()) : Optional.empty();
  }
}
