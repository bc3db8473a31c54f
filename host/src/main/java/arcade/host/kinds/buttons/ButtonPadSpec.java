package arcade.host.kinds.buttons;

import arcade.api.Key;
import arcade.api.Pad;
import arcade.host.hardware.diagnostics.DoctorContext;
import arcade.host.hardware.diagnostics.SelfTestContext;
import arcade.host.hardware.drivers.Drivers;
import arcade.host.hardware.loopback.FakeWiring;
import arcade.host.hardware.profile.PadButtons;
import arcade.host.hardware.profile.PartKind;
import arcade.host.hardware.profile.PartReader;
import arcade.host.hardware.profile.PinUse;
import arcade.host.hardware.wiring.Assembly;
import arcade.host.hardware.wiring.Circuits;
import arcade.host.kinds.Peripheral;
import java.util.List;
import java.util.Set;

/** The type {@code button-pad}. */
public record ButtonPadSpec(String name, PadButtons wired) implements Peripheral {
  public static final class Kind implements PartKind {
    @Override
    public List<Type> types() {
      return List.of(new Type("button-pad", Pad.class, ButtonPadSpec::read));
    }
  }

  private static ButtonPadSpec read(PartReader part) {
    var optional = List.of(Key.LEFT, Key.RIGHT, Key.B, Key.START);
    return new ButtonPadSpec(
        part.name(), PadButtons.read(part, List.of(Key.UP, Key.DOWN, Key.A), optional));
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
