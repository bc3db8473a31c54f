package arcade.host.hardware.wiring;

import static arcade.host.hardware.wiring.Lead.Rail.GROUND;
import static arcade.host.hardware.wiring.Lead.Rail.POWER;
import static arcade.host.hardware.wiring.Resistor.R1K;
import static arcade.host.hardware.wiring.Resistor.R220;
import static arcade.host.hardware.wiring.Resistor.R330;
import static java.util.Objects.requireNonNull;

import arcade.api.Key;
import arcade.host.hardware.profile.PartSpec;
import arcade.host.hardware.profile.PartSpec.ButtonPadSpec;
import arcade.host.hardware.profile.PartSpec.ButtonsSpec;
import arcade.host.hardware.profile.PartSpec.BuzzerSpec;
import arcade.host.hardware.profile.PartSpec.HostScreenSpec;
import arcade.host.hardware.profile.PartSpec.I2cLcdSpec;
import arcade.host.hardware.profile.PartSpec.LedsSpec;
import arcade.host.hardware.profile.PartSpec.NesPadSpec;
import arcade.host.hardware.profile.PartSpec.OledSpec;
import arcade.host.hardware.profile.PartSpec.ParallelLcdSpec;
import arcade.host.hardware.profile.PartSpec.Sed1330Spec;
import arcade.host.hardware.profile.PartSpec.StickSpec;
import arcade.host.hardware.profile.Pin;
import arcade.host.hardware.profile.Pinout;
import arcade.host.hardware.wiring.Lead.NextLeg;
import arcade.host.hardware.wiring.Lead.Supply;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * The circuit for each type of part. Every input has a series resistor, because a game started on
 * another game's wiring may drive that pin, and a pressed button would then short it.
 */
final class Circuits {
  private static final String MIDDLE_LEG = "middle leg";

  private Circuits() {}

  static List<Assembly> of(PartSpec part, Pinout board) {
    if (part instanceof LedsSpec leds) {
      return List.of(leds(leds));
    } else if (part instanceof ButtonsSpec buttons) {
      return List.of(buttons(buttons));
    } else if (part instanceof BuzzerSpec buzzer) {
      return List.of(buzzer.passive() ? passiveBuzzer(buzzer) : activeBuzzer(buzzer));
    } else if (part instanceof StickSpec stick) {
      return stick(stick);
    } else if (part instanceof ButtonPadSpec pad) {
      return List.of(keys(pad.name(), List.copyOf(pad.buttons().entrySet())));
    } else if (part instanceof NesPadSpec pad) {
      return List.of(nesPad(pad));
    } else if (part instanceof I2cLcdSpec lcd) {
      return List.of(i2cLcd(lcd, board));
    } else if (part instanceof ParallelLcdSpec lcd) {
      return List.of(parallelLcd(lcd));
    } else if (part instanceof OledSpec oled) {
      return List.of(oled(oled, board));
    } else if (part instanceof Sed1330Spec panel) {
      return List.of(panel(panel));
    } else if (part instanceof HostScreenSpec) {
      return List.of(
          new Assembly(part.name(), List.of(), "Nothing to wire: the computer is the screen."));
    }
    throw new IllegalArgumentException("no circuit for " + part);
  }

  private static Assembly leds(LedsSpec spec) {
    List<Component> leds = new ArrayList<>();
    for (int i = 0; i < spec.pins().size(); i++) {
      String colour = spec.colours().get(i).name().toLowerCase(Locale.ROOT);
      leds.add(
          new Component(
              ComponentSymbol.led(spec.colours().get(i)),
              "LED %d, %s".formatted(i + 1, colour),
              colour + " LED",
              Lead.of(spec.activeLow() ? "short leg" : "long leg", spec.pins().get(i))
                  .through(R330),
              spec.activeLow() ? Lead.of("long leg", POWER) : Lead.of("short leg", GROUND)));
    }
    boolean minefield = spec.name().equals("field") && leds.size() == 7;
    return new Assembly(
        spec.name(),
        leds,
        minefield ? "Lay them out in three rows. Top: 1, 2. Middle: 3, 4, 5. Bottom: 6, 7." : "");
  }

  private static Assembly buttons(ButtonsSpec spec) {
    var pins = spec.pins();
    var buttons =
        IntStream.range(0, pins.size())
            .mapToObj(i -> button(pins.size() == 1 ? "button" : "button " + (i + 1), pins.get(i)));
    return new Assembly(spec.name(), buttons.toList(), "");
  }

  private static Assembly keys(String name, List<Map.Entry<Key, Pin>> keys) {
    var buttons = keys.stream().map(key -> button(title(key.getKey()) + " button", key.getValue()));
    return new Assembly(name, buttons.toList(), "");
  }

  private static String title(Key key) {
    return StringUtils.capitalize(key.name().toLowerCase(Locale.ROOT));
  }

  private static Component button(String label, Pin pin) {
    return new Component(
        ComponentSymbol.BUTTON,
        label,
        "push button",
        Lead.of("one leg", pin).through(R330),
        Lead.of("opposite leg", GROUND));
  }

  /** The resistor is for the kind that is a bare 16 ohm coil. */
  private static Assembly passiveBuzzer(BuzzerSpec spec) {
    var buzzer =
        new Component(
            ComponentSymbol.SMALL_BUZZER,
            "passive buzzer",
            "passive buzzer",
            Lead.of(spec.activeLow() ? "- leg" : "+ leg", spec.pin()).through(R220),
            spec.activeLow() ? Lead.of("+ leg", POWER) : Lead.of("- leg", GROUND));
    return new Assembly(spec.name(), List.of(buzzer), "");
  }

  /** It draws about 25 mA, and a pin gives 20 safely. */
  private static Assembly activeBuzzer(BuzzerSpec spec) {
    boolean low = spec.activeLow();
    var transistor =
        new Component(
            ComponentSymbol.TRANSISTOR,
            low ? "PNP transistor" : "NPN transistor",
            low ? "PNP transistor (S8550 or 2N3906)" : "NPN transistor (PN2222 or S8050)",
            Lead.of("base", spec.pin()).through(R1K),
            Lead.of("emitter", low ? POWER : GROUND),
            Lead.of("collector", new NextLeg(low ? "+ leg" : "- leg")));
    var buzzer =
        new Component(
            ComponentSymbol.BUZZER,
            "active buzzer",
            "active buzzer",
            low ? Lead.of("- leg", GROUND) : Lead.of("+ leg", POWER));
    return new Assembly(
        spec.name(),
        List.of(transistor, buzzer),
        "With its flat face to you and its legs down, %s has emitter, base, collector from the left."
                .formatted(low ? "an S8550 or 2N3906" : "a PN2222 or S8050")
            + " Other types differ.");
  }

  private static List<Assembly> stick(StickSpec spec) {
    var joystick =
        new Component(
            ComponentSymbol.JOYSTICK,
            "joystick",
            "joystick module (KY-023)",
            Lead.of("VRx", spec.x()).through(R330),
            Lead.of("VRy", spec.y()).through(R330),
            Lead.of("SW", requireNonNull(spec.buttons().get(Key.A))).through(R330),
            Lead.of("+5V", POWER),
            Lead.of("GND", GROUND));
    var stick = new Assembly(spec.name(), List.of(joystick), "");
    var others = spec.buttons().entrySet().stream().filter(key -> key.getKey() != Key.A).toList();
    return others.isEmpty() ? List.of(stick) : List.of(stick, keys(spec.name(), others));
  }

  /** The socket's layout is from the NESdev wiki's "Controller port pinout". */
  private static Assembly nesPad(NesPadSpec spec) {
    var pad =
        new Component(
            ComponentSymbol.NES_PAD,
            "NES pad",
            "NES pad, with a socket for its plug",
            Lead.of("clock (2)", spec.clock()),
            Lead.of("latch (3)", spec.latch()),
            Lead.of("data (4)", spec.data()).through(R1K),
            Lead.of("5V (5)", POWER),
            Lead.of("GND (1)", GROUND));
    return new Assembly(
        spec.name(),
        List.of(pad),
        "Looking into the socket, point up, 1 to 4 run down the left and 5 is top right."
            + " The plug is its mirror image.");
  }

  private static Assembly i2cLcd(I2cLcdSpec spec, Pinout board) {
    String size = spec.columns() + "x" + spec.rows();
    var lcd =
        new Component(
            ComponentSymbol.LCD, size + " I2C LCD", size + " LCD with an I2C backpack", i2c(board));
    return new Assembly(
        spec.name(), List.of(lcd), "Lit but blank? Turn the contrast screw on its back.");
  }

  private static Assembly oled(OledSpec spec, Pinout board) {
    String chip = spec.sh1106() ? "SH1106" : "SSD1306";
    var oled =
        new Component(
            ComponentSymbol.OLED,
            chip + " OLED",
            "128x64 I2C OLED (" + chip + ") for 5 V",
            i2c(board));
    return new Assembly(
        spec.name(), List.of(oled), "Go by the printed names: makers swap VCC and GND.");
  }

  private static List<Lead> i2c(Pinout board) {
    return List.of(
        Lead.of("SDA", board.pin(board.i2c().get(0))),
        Lead.of("SCL", board.pin(board.i2c().get(1))),
        Lead.of("VCC", POWER),
        Lead.of("GND", GROUND));
  }

  private static Assembly parallelLcd(ParallelLcdSpec spec) {
    var leads = new ArrayList<>(List.of(Lead.of("RS", spec.rs()), Lead.of("E", spec.e())));
    leads.addAll(dataBus(spec.data(), 4));
    leads.addAll(
        List.of(
            Lead.of("VSS", GROUND),
            Lead.of("VDD", POWER),
            Lead.of("RW", GROUND),
            Lead.of("A", POWER).through(R220),
            Lead.of("K", GROUND),
            Lead.of("V0", new NextLeg(MIDDLE_LEG))));
    String size = spec.columns() + "x" + spec.rows();
    var lcd =
        new Component(ComponentSymbol.LCD, size + " LCD", size + " LCD (HD44780, 16 pins)", leads);
    return new Assembly(
        spec.name(),
        List.of(lcd, contrastKnob(GROUND)),
        "D0 to D3 stay unconnected. Lit but blank? Turn the knob.");
  }

  private static Assembly panel(Sed1330Spec spec) {
    var leads = new ArrayList<>(dataBus(spec.data(), 0));
    leads.addAll(
        List.of(
            Lead.of("A0", spec.a0()),
            Lead.of("WR", spec.wr()),
            Lead.of("CS", spec.cs()),
            Lead.of("RES", spec.reset()),
            Lead.of("VDD", POWER),
            Lead.of("RD", POWER),
            Lead.of("VSS", GROUND),
            Lead.of("V0", new NextLeg(MIDDLE_LEG))));
    var panel =
        new Component(
            ComponentSymbol.PANEL,
            "SED1330 panel",
            "256x128 LCD panel (SED1330, SED1335 or RA8835)",
            leads);
    return new Assembly(
        spec.name(),
        List.of(panel, contrastKnob(new Supply("VEE"))),
        "VEE is a negative supply for the glass. Some panels make their own, and others need one."
            + " Take its voltage, and the contrast and backlight circuits, from the panel's data"
            + " sheet. Never let VEE touch the board. Set the panel to its 8080 interface.");
  }

  private static List<Lead> dataBus(List<Pin> pins, int first) {
    return IntStream.range(0, pins.size())
        .mapToObj(i -> Lead.of("D" + (first + i), pins.get(i)))
        .toList();
  }

  private static Component contrastKnob(Lead.End low) {
    return new Component(
        ComponentSymbol.KNOB,
        "contrast knob",
        "10 kohm potentiometer",
        Lead.of("left leg", POWER),
        Lead.of("right leg", low));
  }
}
