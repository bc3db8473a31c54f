package arcade.host.kinds.lcd;

import arcade.host.hardware.diagnostics.DisplayCheck;
import arcade.host.hardware.diagnostics.DoctorContext;
import arcade.host.hardware.diagnostics.SelfTestContext;
import arcade.host.hardware.drivers.Drivers;
import arcade.host.hardware.loopback.FakeWiring;
import arcade.host.hardware.profile.I2cSpec;
import arcade.host.hardware.wiring.Assembly;
import arcade.host.hardware.wiring.Circuits;
import arcade.host.hardware.wiring.Component;
import arcade.host.hardware.wiring.ComponentSymbol;
import java.util.List;
import java.util.OptionalInt;

/** The type {@code hd44780-i2c}. */
public record I2cLcdSpec(String name, OptionalInt address, int columns, int rows)
    implements LcdSpec, I2cSpec {

  @Override
  public String storedAs() {
    return "I2cLcd";
  }

  @Override
  public Object drive(Drivers drivers) {
    return new BackpackLcd(this, drivers.scheduler());
  }

  @Override
  public void fake(FakeWiring board) {
    board.plug(this, fakeChip(board).backpack());
  }

  @Override
  public List<Assembly> circuit(Circuits circuits) {
    var lcd =
        new Component(
            ComponentSymbol.LCD,
            size() + " I2C LCD",
            size() + " LCD with an I2C backpack",
            circuits.i2c());
    return List.of(
        new Assembly(name, List.of(lcd), "Lit but blank? Turn the contrast screw on its back."));
  }

  @Override
  public void examine(DoctorContext doctor) {}

  @Override
  public void selfTest(SelfTestContext test) {
    new DisplayCheck(test)
        .text(this, CONTRAST + " If rows are cut or missing, set `columns` and `rows`.");
  }

  @Override
  public List<Integer> usualAddresses() {
    return List.of(0x27, 0x3F);
  }
}
