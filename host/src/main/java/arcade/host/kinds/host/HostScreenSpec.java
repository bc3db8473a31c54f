package arcade.host.kinds.host;

import arcade.api.Screen;
import arcade.host.hardware.drivers.Drivers;

/** The type {@code host-screen}. */
public record HostScreenSpec(String name) implements HostDisplaySpec {
  @Override
  public Class<?> api() {
    return Screen.class;
  }

  @Override
  public String storedAs() {
    return "HostScreen";
  }

  @Override
  public Object drive(Drivers drivers) {
    return new HostScreen(name);
  }
}
