package arcade.host.kinds.leds;

import static arcade.host.hardware.wiring.Lead.Rail.GROUND;
import static arcade.host.hardware.wiring.Lead.Rail.POWER;

import arcade.api.Control;
import arcade.api.Leds;
import arcade.host.base.graphics.Colour;
import arcade.host.base.graphics.PartState;
import arcade.host.hardware.diagnostics.DoctorContext;
import arcade.host.hardware.diagnostics.Learnable;
import arcade.host.hardware.diagnostics.LearntPart;
import arcade.host.hardware.diagnostics.SelfTestContext;
import arcade.host.hardware.drivers.Drivers;
import arcade.host.hardware.loopback.FakeWiring;
import arcade.host.hardware.profile.PartReader;
import arcade.host.hardware.profile.Pin;
import arcade.host.hardware.profile.PinUse;
import arcade.host.hardware.profile.TomlFields;
import arcade.host.hardware.wiring.Assembly;
import arcade.host.hardware.wiring.Circuits;
import arcade.host.hardware.wiring.Component;
import arcade.host.hardware.wiring.Lead;
import arcade.host.hardware.wiring.Resistor;
import arcade.host.kinds.Peripheral;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The type {@code leds}; there is a colour for every pin. */
public record LedsSpec(String name, List<Pin> pins, List<Colour> colours, boolean activeLow)
    implements Peripheral {
  private static final List<Colour> FOUR_COLOURS =
      List.of(Colour.RED, Colour.YELLOW, Colour.GREEN, Colour.BLUE);

  /** Reads the keys. */
  public static final class Kind implements Learnable {
    @Override
    public String describe(String type) {
      return "LEDs";
    }

    @Override
    public void learn(LearntPart part) {
      if (part.ask(
              "active-low",
              "where does each LED's other leg go?",
              "false",
              "to GND",
              "true",
              "to 5V")
          .equals("false")) {
        part.findLeds();
      } else {
        // Against 5 V, a pull-up gives no glow.
        part.askPins(
            "pins", IntStream.rangeClosed(1, part.count()).mapToObj(i -> "LED " + i).toList());
      }
      part.put(
          "colours",
          IntStream.range(0, part.count())
              .mapToObj(i -> part.person().colourOf(new Control(part.name(), i)))
              .toList());
    }

    @Override
    public List<Type> types() {
      return List.of(new Type("leds", Leds.class, LedsSpec::read));
    }
  }

  @Override
  public Class<?> api() {
    return Leds.class;
  }

  @Override
  public String storedAs() {
    return activeLow ? "Leds low" : "Leds";
  }

  @Override
  public List<PinUse> uses() {
    return PinUse.row(this, pins, PinUse.Role.OUTPUT, "LED");
  }

  @Override
  public Object drive(Drivers drivers) {
    return new LedDriver(this);
  }

  @Override
  public void fake(FakeWiring board) {
    board.show(
        this,
        () ->
            new PartState.Lights(
                name, colours, pins.stream().map(pin -> board.drives(pin, !activeLow)).toList()));
  }

  @Override
  public List<Assembly> circuit(Circuits circuits) {
    List<Component> leds = new ArrayList<>();
    for (int i = 0; i < pins.size(); i++) {

      leds.add(
          circuits.led(
              i + 1,
              colours.get(i),
              Lead.of(activeLow ? "short leg" : "long leg", pins.get(i)).through(Resistor.R330),
              activeLow ? Lead.of("long leg", POWER) : Lead.of("short leg", GROUND)));
    }
    boolean minefield = name.equals("field") && leds.size() == 7;
    String rows = "Lay them out in three rows. Top: 1, 2. Middle: 3, 4, 5. Bottom: 6, 7.";
    return List.of(
        minefield
            ? new Assembly(name, leds, rows, List.of(2, 3, 2))
            : new Assembly(name, leds, ""));
  }

  @Override
  public void examine(DoctorContext doctor) {
    doctor.leaveForSelfTest(this);
  }

  @Override
  public void selfTest(SelfTestContext test) {
    new LedCheck(test, this).addSteps();
  }

  private static LedsSpec read(PartReader part) {
    var pins = part.pins("pins");
    return new LedsSpec(
        part.name(), pins, colours(part, pins.size()), part.fields().flag("active-low"));
  }

  private static List<Colour> colours(PartReader part, int count) {
    TomlFields fields = part.fields();
    var value = fields.value("colours");
    if (value.isEmpty()) {
      return count == FOUR_COLOURS.size() ? FOUR_COLOURS : Collections.nCopies(count, Colour.RED);
    }
    var colours =
        TomlFields.items(value.get()).stream()
            .map(item -> fields.constant("colours", item, Colour.values()).orElse(Colour.RED))
            .toList();
    if (colours.size() == 1) {
      return Collections.nCopies(count, colours.get(0));
    } else if (count > 0 && colours.size() != count) {
      fields.fault(
          "colours",
          "%s has %d colours for %d pins. Give one for each pin, or one for all."
              .formatted(part.name(), colours.size(), count));
    }
    return colours;
  }
}
