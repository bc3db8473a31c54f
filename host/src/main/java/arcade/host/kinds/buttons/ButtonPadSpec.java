package arcade.host.kinds.buttons;

import arcade.api.Key;
import arcade.api.Pad;
import arcade.host.hardware.diagnostics.DoctorContext;
import arcade.host.hardware.diagnostics.Learnable;
import arcade.host.hardware.diagnostics.LearntPart;
import arcade.host.hardware.diagnostics.SelfTestContext;
import arcade.host.hardware.drivers.Drivers;
import arcade.host.hardware.loopback.FakeWiring;
import arcade.host.hardware.profile.PadButtons;
import arcade.host.hardware.profile.PartReader;
import arcade.host.hardware.profile.PinUse;
import arcade.host.hardware.wiring.Assembly;
import arcade.host.hardware.wiring.Circuits;
import arcade.host.kinds.Peripheral;
import java.util.List;
import java.util.Set;

/** The type {@code button-pad}. */
public record ButtonPadSpec(String name, PadButtons wired) implements Peripheral {
  private static final List<Key> REQUIRED = List.of(Key.UP, Key.DOWN, Key.A);
  private static final List<Key> OPTIONAL = List.of(Key.LEFT, Key.RIGHT, Key.B, Key.START);

  /** Reads the keys. */
  public static final class Kind implements Learnable {
    @Override
    public String describe(String type) {
      return "push buttons, one for each key";
    }

    @Override
    public void learn(LearntPart part) {
      part.findButtons(REQUIRED, OPTIONAL);
    }

    @Override
    public List<Type> types() {
      return List.of(new Type("button-pad", Pad.class, ButtonPadSpec::read));
    }
  }

  private static ButtonPadSpec read(PartReader part) {

    return new ButtonPadSpec(part.name(), PadButtons.read(part, REQUIRED, OPTIONAL));
  }

  @Override
  public Class<?> api() {
    return Pad.class;
  }

  @Override
  public String storedAs() {
    return "ButtonPad";
  }

  @Override
  public List<PinUse> uses() {
    return wired.uses(this);
  }

  @Override
  public Object drive(Drivers drivers) {
    return drivers.controls().pad(this);
  }

  @Override
  public void fake(FakeWiring board) {
    board.showPad(this, false);
  }

  @Override
  public List<Assembly> circuit(Circuits circuits) {
    return List.of(circuits.keys(name, uses()));
  }

  @Override
  public void examine(DoctorContext doctor) {}

  @Override
  public void selfTest(SelfTestContext test) {}

  @Override
  public Set<Key> keys() {
    return wired.pins().keySet();
  }
}
