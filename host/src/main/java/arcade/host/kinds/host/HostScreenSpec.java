package arcade.host.kinds.host;

import arcade.api.Screen;
import arcade.host.hardware.diagnostics.DoctorContext;
import arcade.host.hardware.diagnostics.SelfTestContext;
import arcade.host.hardware.drivers.Drivers;
import arcade.host.hardware.loopback.FakeWiring;
import arcade.host.hardware.profile.PartKind;
import arcade.host.hardware.profile.PinUse;
import arcade.host.hardware.wiring.Assembly;
import arcade.host.hardware.wiring.Circuits;
import arcade.host.kinds.Peripheral;
import java.util.List;

/** The type {@code host-screen}. */
public record HostScreenSpec(String name) implements Peripheral {
  /** Reads the keys. */
  public static final class Kind implements PartKind {
    @Override
    public List<Type> types() {
      return List.of(
          new Type("host-screen", Screen.class, part -> new HostScreenSpec(part.name())));
    }
  }

  @Override
  public Class<?> api() {
    return Screen.class;
  }

  @Override
  public String storedAs() {
    return "HostScreen";
  }

  @Override
  public List<PinUse> uses() {
    return List.of();
  }

  @Override
  public Object drive(Drivers drivers) {
    return new HostScreen(name);
  }

  @Override
  public void fake(FakeWiring board) {}

  @Override
  public List<Assembly> circuit(Circuits circuits) {
    return List.of(new Assembly(name, List.of(), "Nothing to wire: the computer is the screen."));
  }

  @Override
  public void examine(DoctorContext doctor) {}

  @Override
  public void selfTest(SelfTestContext test) {
    test.findings().tried(this, "is the computer's screen, and has no wires");
  }
}
