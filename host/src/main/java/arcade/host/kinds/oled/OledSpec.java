package arcade.host.kinds.oled;

import arcade.api.Screen;
import arcade.host.base.graphics.PartState;
import arcade.host.hardware.diagnostics.DisplayCheck;
import arcade.host.hardware.diagnostics.DoctorContext;
import arcade.host.hardware.diagnostics.Learnable;
import arcade.host.hardware.diagnostics.LearntPart;
import arcade.host.hardware.diagnostics.SelfTestContext;
import arcade.host.hardware.drivers.Drivers;
import arcade.host.hardware.loopback.FakeWiring;
import arcade.host.hardware.profile.I2cSpec;
import arcade.host.hardware.profile.PartReader;
import arcade.host.hardware.profile.PartSpec;
import arcade.host.hardware.wiring.Assembly;
import arcade.host.hardware.wiring.Circuits;
import arcade.host.hardware.wiring.Component;
import arcade.host.hardware.wiring.ComponentSymbol;
import arcade.host.kinds.Peripheral;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** The types {@code ssd1306} and {@code sh1106}. */
public record OledSpec(
    String name, boolean sh1106, OptionalInt address, int rows, boolean upsideDown)
    implements Peripheral, I2cSpec, PartSpec.Sized {
  private static final List<Integer> USUAL_ADDRESSES = List.of(0x3C, 0x3D);

  /** Reads the keys. */
  public static final class Kind implements Learnable {
    @Override
    public String describe(String type) {
      return type.equals("ssd1306")
          ? "an OLED with an SSD1306, as most of 0.96 inches have"
          : "an OLED with an SH1106, as most of 1.3 inches have";
    }

    @Override
    public void learn(LearntPart part) {
      part.findOnBus(USUAL_ADDRESSES);
      part.ask(
          "height",
          "what shape is it?",
          "64",
          "twice as wide as high",
          "32",
          "four times as wide as high");
      part.ask("rotate", "which way up is it?", "0", "as it was made", "180", "upside down");
    }

    @Override
    public List<Type> types() {
      return List.of(
          new Type("ssd1306", Screen.class, part -> read(part, false)),
          new Type("sh1106", Screen.class, part -> read(part, true)));
    }

    @Override
    public Optional<String> recognise(Set<Integer> addresses) {
      return USUAL_ADDRESSES.containsAll(addresses) ? Optional.of("an OLED") : Optional.empty();
    }
  }

  @Override
  public Class<?> api() {
    return Screen.class;
  }

  @Override
  public String storedAs() {
    return "Oled";
  }

  @Override
  public Object drive(Drivers drivers) {
    return sh1106 ? new Sh1106(this, drivers.scheduler()) : new Ssd1306(this, drivers.scheduler());
  }

  @Override
  public void fake(FakeWiring board) {
    OledChip chip = sh1106 ? new Sh1106Chip(rows) : new Ssd1306Chip(rows);
    board.plug(this, chip);
    board.show(
        this,
        () ->
            new PartState.PixelDisplay(
                name,
                PartState.ScreenStyle.OLED,
                upsideDown ? chip.glass().turned() : chip.glass(),
                List.of()));
  }

  @Override
  public List<Assembly> circuit(Circuits circuits) {
    String chip = sh1106 ? "SH1106" : "SSD1306";
    String product = "128x" + rows + " I2C OLED (" + chip + ") for 5 V";
    var oled = new Component(ComponentSymbol.OLED, chip + " OLED", product, circuits.i2c());
    return List.of(
        new Assembly(name, List.of(oled), "Go by the printed names: makers swap VCC and GND."));
  }

  @Override
  public void examine(DoctorContext doctor) {}

  @Override
  public void selfTest(SelfTestContext test) {
    String remedy =
        "If the picture is shifted or speckled, it is the other chip: `type = \"%s\"`. If it is upside down, it needs `rotate = %d`; if it is striped or squashed, `height = %d`.";
    new DisplayCheck(test)
        .pixels(
            this,
            remedy.formatted(
                sh1106 ? "ssd1306" : "sh1106", upsideDown ? 0 : 180, rows == 64 ? 32 : 64));
  }

  @Override
  public List<Integer> usualAddresses() {
    return USUAL_ADDRESSES;
  }

  @Override
  public boolean allowsFastI2c() {
    return true;
  }

  @Override
  public String alternative() {
    return "With no OLED, `type = \"host-screen\"` makes the computer the screen, as in the profile pong-kit.";
  }

  @Override
  public int columns() {
    return Oled.COLUMNS;
  }

  private static OledSpec read(PartReader part, boolean sh1106) {
    return new OledSpec(
        part.name(),
        sh1106,
        part.address(),
        Integer.parseInt(part.fields().choice("height", "64", "32")),
        part.fields().choice("rotate", "0", "180").equals("180"));
  }
}
