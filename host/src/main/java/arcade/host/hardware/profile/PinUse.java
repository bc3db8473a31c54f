package arcade.host.hardware.profile;

import arcade.api.Key;
import arcade.host.hardware.profile.PartSpec.ButtonPadSpec;
import arcade.host.hardware.profile.PartSpec.ButtonsSpec;
import arcade.host.hardware.profile.PartSpec.BuzzerSpec;
import arcade.host.hardware.profile.PartSpec.LedsSpec;
import arcade.host.hardware.profile.PartSpec.NesPadSpec;
import arcade.host.hardware.profile.PartSpec.ParallelLcdSpec;
import arcade.host.hardware.profile.PartSpec.Sed1330Spec;
import arcade.host.hardware.profile.PartSpec.StickSpec;
import java.util.ArrayList;
import java.util.List;

/**
 * One pin that a part takes, and what for.
 *
 * @param key the key that names the pin in the profile
 */
public record PinUse(PartSpec part, String key, Pin pin, Role role) {
  /** What the board does with a pin. */
  public enum Role {
    OUTPUT,
    PWM,
    INPUT,
    ANALOG
  }

  /** Returns every pin that the part names. The I2C bus is not among them. */
  public static List<PinUse> of(PartSpec part) {
    record Keyed(String key, Role role, List<Pin> pins) {
      Keyed(String key, Role role, Pin pin) {
        this(key, role, List.of(pin));
      }
    }
    List<Keyed> keys = new ArrayList<>();
    if (part instanceof LedsSpec leds) {
      keys.add(new Keyed("pins", Role.OUTPUT, leds.pins()));
    } else if (part instanceof ButtonsSpec buttons) {
      keys.add(new Keyed("pins", Role.INPUT, buttons.pins()));
    } else if (part instanceof BuzzerSpec buzzer) {
      keys.add(new Keyed("pin", buzzer.passive() ? Role.PWM : Role.OUTPUT, buzzer.pin()));
    } else if (part instanceof StickSpec stick) {
      keys.add(new Keyed("x", Role.ANALOG, stick.x()));
      keys.add(new Keyed("y", Role.ANALOG, stick.y()));
      stick
          .buttons()
          .forEach(
              (key, pin) ->
                  keys.add(
                      new Keyed(key == Key.A ? "click" : TomlFields.plain(key), Role.INPUT, pin)));
    } else if (part instanceof ButtonPadSpec pad) {
      pad.buttons()
          .forEach((key, pin) -> keys.add(new Keyed(TomlFields.plain(key), Role.INPUT, pin)));
    } else if (part instanceof NesPadSpec pad) {
      keys.add(new Keyed("latch", Role.OUTPUT, pad.latch()));
      keys.add(new Keyed("clock", Role.OUTPUT, pad.clock()));
      keys.add(new Keyed("data", Role.INPUT, pad.data()));
    } else if (part instanceof ParallelLcdSpec lcd) {
      keys.add(new Keyed("rs", Role.OUTPUT, lcd.rs()));
      keys.add(new Keyed("e", Role.OUTPUT, lcd.e()));
      keys.add(new Keyed("data", Role.OUTPUT, lcd.data()));
    } else if (part instanceof Sed1330Spec panel) {
      keys.add(new Keyed("data", Role.OUTPUT, panel.data()));
      keys.add(new Keyed("a0", Role.OUTPUT, panel.a0()));
      keys.add(new Keyed("wr", Role.OUTPUT, panel.wr()));
      keys.add(new Keyed("cs", Role.OUTPUT, panel.cs()));
      keys.add(new Keyed("reset", Role.OUTPUT, panel.reset()));
    }
    return keys.stream()
        .flatMap(k -> k.pins().stream().map(pin -> new PinUse(part, k.key(), pin, k.role())))
        .toList();
  }

  String path() {
    return "parts." + part.name() + "." + key;
  }
}
