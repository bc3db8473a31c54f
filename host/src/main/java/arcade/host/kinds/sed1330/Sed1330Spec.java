package arcade.host.kinds.sed1330;

import static arcade.host.hardware.wiring.Lead.Rail.GROUND;
import static arcade.host.hardware.wiring.Lead.Rail.POWER;

import arcade.api.Screen;
import arcade.host.hardware.diagnostics.DisplayCheck;
import arcade.host.hardware.diagnostics.DoctorContext;
import arcade.host.hardware.diagnostics.Learnable;
import arcade.host.hardware.diagnostics.LearntPart;
import arcade.host.hardware.diagnostics.SelfTestContext;
import arcade.host.hardware.drivers.Drivers;
import arcade.host.hardware.loopback.FakeWiring;
import arcade.host.hardware.profile.PartReader;
import arcade.host.hardware.profile.Pin;
import arcade.host.hardware.profile.PinUse;
import arcade.host.hardware.wiring.Assembly;
import arcade.host.hardware.wiring.Circuits;
import arcade.host.hardware.wiring.Component;
import arcade.host.hardware.wiring.ComponentSymbol;
import arcade.host.hardware.wiring.Lead;
import arcade.host.kinds.Peripheral;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** The type {@code sed1330}; {@code data} is D0 to D7. */
public record Sed1330Spec(String name, List<Pin> data, Pin a0, Pin wr, Pin cs, Pin reset)
    implements Peripheral {
  /** Reads the keys. */
  public static final class Kind implements Learnable {
    @Override
    public String describe(String type) {
      return "a large LCD panel with an SED1330";
    }

    @Override
    public void learn(LearntPart part) {
      part.askPins("data", IntStream.range(0, 8).mapToObj(i -> "D" + i).toList());
      List.of("a0", "wr", "cs", "reset")
          .forEach(key -> part.askPin(key, "its " + key.toUpperCase(Locale.ROOT)));
    }

    @Override
    public List<Type> types() {
      return List.of(new Type("sed1330", Screen.class, Sed1330Spec::read));
    }
  }

  @Override
  public Class<?> api() {
    return Screen.class;
  }

  @Override
  public String storedAs() {
    return "Sed1330";
  }

  @Override
  public List<PinUse> uses() {
    var uses = new ArrayList<>(data.stream().map(pin -> PinUse.output(this, "data", pin)).toList());
    uses.add(PinUse.output(this, "a0", a0));
    uses.add(PinUse.output(this, "wr", wr));
    uses.add(PinUse.output(this, "cs", cs));
    uses.add(PinUse.output(this, "reset", reset));
    return uses;
  }

  @Override
  public Object drive(Drivers drivers) {
    return new Sed1330(this, drivers.scheduler());
  }

  @Override
  public void fake(FakeWiring board) {
    var panel = new FakePanel(this, board);
    board.onOutputs(this, panel::watchBus);
    board.show(this, panel::look);
  }

  @Override
  public List<Assembly> circuit(Circuits circuits) {
    var leads = new ArrayList<>(circuits.dataBus(data, 0));
    leads.addAll(
        List.of(
            Lead.of("A0", a0),
            Lead.of("WR", wr),
            Lead.of("CS", cs),
            Lead.of("RES", reset),
            Lead.of("VDD", POWER),
            Lead.of("RD", POWER),
            Lead.of("VSS", GROUND),
            Lead.of("V0", Circuits.KNOB_WIPER)));
    String product = "256x128 LCD panel (SED1330, SED1335 or RA8835)";
    var panel = new Component(ComponentSymbol.PANEL, "SED1330 panel", product, leads);
    String note =
        "VEE is a negative supply for the glass. Some panels make their own, and others need one."
            + " Take its voltage, and the contrast and backlight circuits, from the panel's data"
            + " sheet. Never let VEE touch the board. Set the panel to its 8080 interface.";
    return List.of(
        new Assembly(name, List.of(panel, circuits.contrastKnob(new Lead.Supply("VEE"))), note));
  }

  @Override
  public void examine(DoctorContext doctor) {
    doctor.leaveForSelfTest(this);
  }

  @Override
  public void selfTest(SelfTestContext test) {
    String remedy = "Check its negative contrast supply, that RD goes to 5V, and ";
    new DisplayCheck(test).pixels(this, remedy + DisplayCheck.wires(this));
  }

  @Override
  public boolean hasSlowBus() {
    return true;
  }

  private static Sed1330Spec read(PartReader part) {
    List<Pin> data = part.dataPins(8, "D0 to D7");
    return new Sed1330Spec(
        part.name(), data, part.pin("a0"), part.pin("wr"), part.pin("cs"), part.pin("reset"));
  }
}
