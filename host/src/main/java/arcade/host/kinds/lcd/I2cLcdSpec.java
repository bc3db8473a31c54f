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
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** The type {@code hd44780-i2c}. */
public record I2cLcdSpec(String name, OptionalInt address, int columns, int rows, Backpack backpack)
    implements LcdSpec, I2cSpec {
  /** Those of a PCF8574 and a PCF8574A, less the two that OLEDs have. */
  static final List<Integer> ADDRESSES =
      List.of(0x27, 0x3F, 0x20, 0x21, 0x22, 0x23, 0x24, 0x25, 0x26, 0x38, 0x39, 0x3A, 0x3B, 0x3E);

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
    board.plug(this, new BackpackChip(backpack, fakeChip(board)));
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
  public Optional<String> mismatch(IntUnaryOperator exchange) {
    return Backpack.wiredAs(exchange)
        .filter(order -> order != backpack)
        .map(
            order ->
                "%s has a backpack with the other pin order. Put `%s` under [parts.%s] in the profile."
                    .formatted(name, order.line(), name));
  }

  @Override
  public boolean allowsFastI2c() {
    return false;
  }

  @Override
  public String alternative() {
    return "If it has a row of 16 pins and no backpack, its type is hd44780, as in the profiles follow-me-parallel and follow-me-kit.";
  }

  @Override
  public void selfTest(SelfTestContext test) {
    new DisplayCheck(test)
        .text(
            this,
            CONTRAST
                + " If rows are cut or missing, set `columns` and `rows`. If it flickers or shows nonsense, try `"
                + backpack.other().line()
                + "`.");
  }

  @Override
  public List<Integer> usualAddresses() {
    return backpack == Backpack.MJKDZ
        ? Stream.concat(Stream.of(0x20), ADDRESSES.stream()).distinct().toList()
        : ADDRESSES;
  }
}
