package arcade.host.kinds.lcd;

import static arcade.host.hardware.wiring.Lead.Rail.GROUND;
import static arcade.host.hardware.wiring.Lead.Rail.POWER;

import arcade.host.hardware.diagnostics.DisplayCheck;
import arcade.host.hardware.diagnostics.DoctorContext;
import arcade.host.hardware.diagnostics.SelfTestContext;
import arcade.host.hardware.drivers.Drivers;
import arcade.host.hardware.loopback.FakeWiring;
import arcade.host.hardware.profile.Pin;
import arcade.host.hardware.profile.PinUse;
import arcade.host.hardware.wiring.Assembly;
import arcade.host.hardware.wiring.Circuits;
import arcade.host.hardware.wiring.Component;
import arcade.host.hardware.wiring.ComponentSymbol;
import arcade.host.hardware.wiring.Lead;
import arcade.host.hardware.wiring.Resistor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The type {@code hd44780}; {@code data} is D4 to D7. */
public record ParallelLcdSpec(
    String name, Pin rs, Pin e, List<Pin> data, int columns, int rows, Optional<Pin> backlight)
    implements LcdSpec {

  @Override
  public String storedAs() {
    return "ParallelLcd";
  }

  @Override
  public List<PinUse> uses() {
    var uses = new ArrayList<>(List.of(PinUse.output(this, "rs", rs), PinUse.output(this, "e", e)));
    data.forEach(pin -> uses.add(PinUse.output(this, "data", pin)));
    backlight.ifPresent(
        pin -> uses.add(new PinUse(this, "backlight", pin, PinUse.Role.INPUT, "", 0)));
    return uses;
  }

  @Override
  public Object drive(Drivers drivers) {
    return new ParallelLcd(this, drivers.scheduler());
  }

  @Override
  public void fake(FakeWiring board) {
    Hd44780Chip chip = fakeChip(board);
    board.onOutputs(this, () -> chip.lines(board.isHigh(rs), board.isHigh(e), board.value(data)));
  }

  @Override
  public List<Assembly> circuit(Circuits circuits) {
    var leads = new ArrayList<>(List.of(Lead.of("RS", rs), Lead.of("E", e)));
    leads.addAll(circuits.dataBus(data, 4));
    leads.addAll(
        List.of(
            Lead.of("VSS", GROUND),
            Lead.of("VDD", POWER),
            Lead.of("RW", GROUND),
            Lead.of("A", POWER).through(Resistor.R220),
            Lead.of("V0", Circuits.KNOB_WIPER)));
    if (backlight.isEmpty()) {
      leads.add(leads.size() - 1, Lead.of("K", GROUND));
    }
    var lcd =
        new Component(
            ComponentSymbol.BARE_LCD, size() + " LCD", size() + " LCD (HD44780, 16 pins)", leads);
    String note = "D0 to D3 stay unconnected. Lit but blank? Turn the knob.";
    var components = new ArrayList<>(List.of(lcd, circuits.contrastKnob(GROUND)));
    backlight.ifPresent(pin -> components.add(0, circuits.transistor(pin, false, "K")));
    return List.of(
        new Assembly(
            name,
            components,
            backlight.isEmpty()
                ? note
                : note
                    + " "
                    + circuits.transistorLegs(false)
                    + " A shield has all of this on it."));
  }

  @Override
  public void examine(DoctorContext doctor) {
    doctor.leaveForSelfTest(this);
  }

  @Override
  public void selfTest(SelfTestContext test) {
    new DisplayCheck(test)
        .text(this, CONTRAST + " Check that RW goes to GND, and " + DisplayCheck.wires(this));
  }
}
