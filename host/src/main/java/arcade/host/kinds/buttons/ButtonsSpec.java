package arcade.host.kinds.buttons;

import arcade.api.Buttons;
import arcade.api.Control;
import arcade.host.base.graphics.PartState;
import arcade.host.hardware.diagnostics.DoctorContext;
import arcade.host.hardware.diagnostics.Learnable;
import arcade.host.hardware.diagnostics.LearntPart;
import arcade.host.hardware.diagnostics.SelfTestContext;
import arcade.host.hardware.drivers.Drivers;
import arcade.host.hardware.loopback.FakeWiring;
import arcade.host.hardware.profile.Pin;
import arcade.host.hardware.profile.PinUse;
import arcade.host.hardware.wiring.Assembly;
import arcade.host.hardware.wiring.Circuits;
import arcade.host.kinds.Peripheral;
import java.util.List;
import java.util.stream.IntStream;

/** The type {@code buttons}. */
public record ButtonsSpec(String name, List<Pin> pins, PinUse.Role role) implements Peripheral {
  /** Reads the keys. */
  public static final class Kind implements Learnable {
    @Override
    public String describe(String type) {
      return "push buttons";
    }

    @Override
    public void learn(LearntPart part) {
      part.at(
          LearntPart.Stage.BUTTONS,
          () ->
              part.put(
                  "pins",
                  IntStream.range(0, part.count())
                      .mapToObj(i -> part.findButton(i, "button " + (i + 1), false).orElseThrow())
                      .toList()));
    }

    @Override
    public List<Type> types() {
      return List.of(
          new Type(
              "buttons",
              Buttons.class,
              part -> new ButtonsSpec(part.name(), part.pins("pins"), part.buttonRole())));
    }
  }

  @Override
  public Class<?> api() {
    return Buttons.class;
  }

  @Override
  public String storedAs() {
    return "Buttons";
  }

  @Override
  public List<PinUse> uses() {
    return PinUse.row(this, pins, role, "button");
  }

  @Override
  public Object drive(Drivers drivers) {
    return drivers.controls().buttons(this);
  }

  @Override
  public void fake(FakeWiring board) {
    List<Control> row = uses().stream().map(PinUse::control).toList();
    board.show(
        this, () -> new PartState.PushButtons(name, row.stream().map(board::isHeld).toList()));
  }

  @Override
  public List<Assembly> circuit(Circuits circuits) {
    var buttons =
        uses().stream().map(use -> circuits.button(pins.size() == 1 ? "button" : use.label(), use));
    return List.of(new Assembly(name, buttons.toList(), ""));
  }

  @Override
  public void examine(DoctorContext doctor) {}

  @Override
  public void selfTest(SelfTestContext test) {}
}
