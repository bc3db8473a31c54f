package arcade.host.hardware.wiring;

import arcade.host.hardware.profile.Pin;
import arcade.host.hardware.profile.PinUse;
import arcade.host.hardware.profile.Pinout;
import arcade.host.hardware.wiring.Lead.Rail;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * The circuits that several kinds of part use. Every input has a series resistor, because a game
 * started on another game's wiring may drive that pin, and a pressed button would then short it.
 */
public final class Circuits {
  /** Where a display's contrast pin goes, when a {@link #contrastKnob} follows it. */
  public static final Lead.End KNOB_WIPER = new Lead.NextLeg("middle leg");

  private final Pinout board;

  Circuits(Pinout board) {
    this.board = board;
  }

  /** Returns the buttons for some keys of a pad. */
  public Assembly keys(String pad, List<PinUse> keys) {
    var buttons =
        keys.stream().map(key -> button(StringUtils.capitalize(key.key()) + " button", key));
    return new Assembly(pad, buttons.toList(), "");
  }

  public Component button(String label, PinUse use) {
    return new Component(
        ComponentSymbol.BUTTON,
        label,
        "push button",
        Lead.of("one leg", use.pin()).through(Resistor.R330),
        Lead.of("opposite leg", Rail.GROUND));
  }

  public List<Lead> i2c() {
    return List.of(
        Lead.of("SDA", board.pin(board.i2c().get(0))),
        Lead.of("SCL", board.pin(board.i2c().get(1))),
        Lead.of("VCC", Rail.POWER),
        Lead.of("GND", Rail.GROUND));
  }

  /** Returns the leads of a data bus, numbered from {@code first}. */
  public List<Lead> dataBus(List<Pin> pins, int first) {
    return IntStream.range(0, pins.size())
        .mapToObj(i -> Lead.of("D" + (first + i), pins.get(i)))
        .toList();
  }

  public Component contrastKnob(Lead.End low) {
    return new Component(
        ComponentSymbol.KNOB,
        "contrast knob",
        "10 kohm potentiometer",
        Lead.of("left leg", Rail.POWER),
        Lead.of("right leg", low));
  }
}
