package arcade.host.kinds.host;

import arcade.api.Lcd;
import arcade.host.hardware.drivers.Drivers;
import arcade.host.hardware.profile.PartSpec;

/** The type {@code host-lcd}. */
public record HostLcdSpec(String name) implements HostDisplaySpec, PartSpec.Sized {
  @Override
  public Class<?> api() {
    return Lcd.class;
  }

  @Override
  public String storedAs() {
    return "HostLcd";
  }

  @Override
  public Object drive(Drivers drivers) {
    return new HostLcd(this);
  }

  @Override
  public int columns() {
    return 16;
  }

  @Override
  public int rows() {
    return 2;
  }
}
