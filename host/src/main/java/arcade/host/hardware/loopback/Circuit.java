package arcade.host.hardware.loopback;

import arcade.api.Control;
import arcade.api.Lcd;
import arcade.api.Screen;
import arcade.host.base.graphics.PartState;
import arcade.host.hardware.profile.Pin;
import arcade.host.hardware.profile.PinUse;
import arcade.host.hardware.profile.Profile;
import java.util.List;
import java.util.Optional;

/** The parts of a profile, wired to the fake board: what they show, and what can be pressed. */
public final class Circuit {
  private final List<Fakeable> parts;
  private final PinHeader header;
  private final FakeWiring wiring;

  Circuit(Profile profile, PinHeader header) {
    this.header = header;
    parts = profile.parts(Fakeable.class);
    wiring = new FakeWiring(header);
    for (Fakeable part : parts) {
      part.fake(wiring);
      for (PinUse button : part.buttons()) {
        Control control = button.control();
        wiring.onHold(control, () -> wiring.ground(button.pin(), wiring.isHeld(control)));
      }
    }
  }

  /** Returns how a part looks now, if it is on the board. */
  public Optional<PartState> look(String part) {
    return wiring.look(part);
  }

  /** Returns all that can be pressed. */
  public List<Control> controls() {
    return wiring.controls();
  }

  void hold(Control control, boolean down) {
    wiring.hold(control, down);
  }

  /**
   * Sets what an analog pin reads, from 0 to 1023, as a stick that is part of the way over does.
   */
  public void voltage(Pin pin, int reading) {
    wiring.voltage(pin, reading);
  }

  /** Puts every display back to its state at power-up. */
  public void losePower() {
    header.bus().clear();
    parts.stream()
        .filter(part -> part.api() == Lcd.class || part.api() == Screen.class)
        .forEach(display -> display.fake(wiring));
  }
}
