package arcade.host.hardware.diagnostics;

import arcade.host.board.link.Connection;
import arcade.host.board.link.Message;
import arcade.host.hardware.profile.Pin;
import arcade.host.hardware.profile.PinUse;
import arcade.host.hardware.profile.Pinout;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Watches pins through their pull-ups, whatever is or is not wired to them. */
public final class ButtonMonitor {
  private final Set<Pin> low = new HashSet<>();
  private final Set<Pin> fallen = new LinkedHashSet<>();
  private final Set<Pin> risen = new HashSet<>();

  /** Returns once the pins' levels are known. */
  public ButtonMonitor(BlockingWait waits, Connection connection, Pinout pinout, List<Pin> pins) {
    pins.forEach(pin -> connection.pins().input(pinout.number(pin)));
    waits.answer(connection::mark);
    connection.listen(
        Message.Inputs.class,
        (inputs, at) ->
            pins.stream()
                .filter(pin -> inputs.covers(pinout.number(pin)))
                .forEach(pin -> read(pin, inputs.isLow(pinout.number(pin)))));
    connection.pins().report();
    waits.answer(connection::mark);
    forget();
  }

  private void read(Pin pin, boolean isLow) {
    if (isLow && low.add(pin)) {
      fallen.add(pin);
    } else if (!isLow && low.remove(pin)) {
      risen.add(pin);
    }
  }

  /** Forgets all changes so far. */
  public void forget() {
    fallen.clear();
    risen.clear();
  }

  public boolean isLow(Pin pin) {
    return low.contains(pin);
  }

  public boolean hasChanged(Pin pin) {
    return fallen.contains(pin) || risen.contains(pin);
  }

  /** Returns the first pin to have gone low. */
  public Optional<Pin> firstPress() {
    return fallen.stream().findFirst();
  }

  /** Returns the cause and remedy for a button that is low all the time. */
  public static String stuck(PinUse button) {
    return button
        + " reads as pressed all the time, so it is stuck or wired wrongly. It goes between the pin"
        + " and GND, on diagonally opposite legs, with no wire to 5V and no pull-down resistor.";
  }
}
