package arcade.host.kinds.knob;

import arcade.api.Key;
import arcade.api.Pad;
import arcade.host.hardware.diagnostics.AnalogMonitor;
import arcade.host.hardware.diagnostics.DoctorContext;
import arcade.host.hardware.diagnostics.Learnable;
import arcade.host.hardware.diagnostics.LearntPart;
import arcade.host.hardware.diagnostics.SelfTestContext;
import arcade.host.hardware.drivers.Drivers;
import arcade.host.hardware.loopback.FakeWiring;
import arcade.host.hardware.profile.PadButtons;
import arcade.host.hardware.profile.PartReader;
import arcade.host.hardware.profile.Pin;
import arcade.host.hardware.profile.PinUse;
import arcade.host.hardware.wiring.Assembly;
import arcade.host.hardware.wiring.Circuits;
import arcade.host.hardware.wiring.Lead;
import arcade.host.hardware.wiring.Resistor;
import arcade.host.kinds.Peripheral;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The type {@code knob-pad}. Unless it is inverted, its reading rises as it is turned right. */
public record KnobPadSpec(String name, Pin pin, boolean inverted, PadButtons wired)
    implements Peripheral {
  private static final List<Key> REQUIRED = List.of(Key.A);
  private static final List<Key> OPTIONAL = List.of(Key.B, Key.START);

  /** Reads the keys. */
  public static final class Kind implements Learnable {
    @Override
    public String describe(String type) {
      return "a knob and buttons";
    }

    @Override
    public void learn(LearntPart part) {
      part.at(
          LearntPart.Stage.ANALOG,
          () -> {
            if (!part.findAxis(
                "pin",
                "invert",
                "Turn the knob of " + part.name() + " fully %s.",
                List.of("left", "right"),
                Key.UP,
                Key.DOWN)) {
              throw part.notFound("the knob");
            }
          });
      part.findButtons(REQUIRED, OPTIONAL);
    }

    @Override
    public List<Type> types() {
      return List.of(new Type("knob-pad", Pad.class, KnobPadSpec::read));
    }
  }

  private static KnobPadSpec read(PartReader part) {
    Pin pin = part.pin("pin");
    var buttons = PadButtons.read(part, REQUIRED, OPTIONAL);
    return new KnobPadSpec(part.name(), pin, part.fields().flag("invert"), buttons);
  }

  @Override
  public Class<?> api() {
    return Pad.class;
  }

  @Override
  public String storedAs() {
    return "KnobPad";
  }

  @Override
  public List<PinUse> uses() {
    return Stream.concat(Stream.of(wiper()), wired.uses(this).stream()).toList();
  }

  PinUse wiper() {
    return new PinUse(this, "pin", pin, PinUse.Role.ANALOG, "knob", 0);
  }

  @Override
  public Set<Key> keys() {
    var keys = EnumSet.of(Key.UP, Key.DOWN);
    keys.addAll(wired.pins().keySet());
    return keys;
  }

  @Override
  public boolean serves(Key key) {
    return key.isDirection() || keys().contains(key);
  }

  @Override
  public Object drive(Drivers drivers) {
    drivers.add(new KnobReader(this, drivers.controls()));
    return drivers.controls().knob(this);
  }

  @Override
  public void fake(FakeWiring board) {
    new FakeKnob(this, board).wire();
  }

  @Override
  public List<Assembly> circuit(Circuits circuits) {
    var knob =
        circuits.knob(
            "knob",
            Lead.of("middle leg", pin).through(Resistor.R330),
            Lead.of("left leg", inverted ? Lead.Rail.POWER : Lead.Rail.GROUND),
            Lead.of("right leg", inverted ? Lead.Rail.GROUND : Lead.Rail.POWER));
    return List.of(new Assembly(name, List.of(knob), ""), circuits.keys(name, wired.uses(this)));
  }

  @Override
  public void examine(DoctorContext doctor) {
    AnalogMonitor readings = doctor.analog(pin);
    readings.wander().ifPresent(how -> doctor.fault(this, wiper() + " " + how + ". " + wires()));
    doctor.sound("knob stands at " + readings.rest());
  }

  @Override
  public void selfTest(SelfTestContext test) {
    test.at(SelfTestContext.Stage.ANALOG, () -> new KnobCheck(test, this).run());
  }

  String wires() {
    return "Check that its middle leg goes to %s, and its outer legs to GND and 5V.".formatted(pin);
  }
}
