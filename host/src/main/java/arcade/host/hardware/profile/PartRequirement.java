package arcade.host.hardware.profile;

import arcade.api.About;
import arcade.api.Buttons;
import arcade.api.Buzzer;
import arcade.api.Key;
import arcade.api.Lcd;
import arcade.api.Leds;
import arcade.api.Pad;
import arcade.api.Part;
import arcade.api.Screen;
import arcade.host.base.text.Words;
import arcade.host.hardware.profile.PartSpec.ButtonPadSpec;
import arcade.host.hardware.profile.PartSpec.ButtonsSpec;
import arcade.host.hardware.profile.PartSpec.BuzzerSpec;
import arcade.host.hardware.profile.PartSpec.I2cLcdSpec;
import arcade.host.hardware.profile.PartSpec.LedsSpec;
import arcade.host.hardware.profile.PartSpec.NesPadSpec;
import arcade.host.hardware.profile.PartSpec.ParallelLcdSpec;
import arcade.host.hardware.profile.PartSpec.StickSpec;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;

/** A part that a game asks for, and whether a profile's part of that name will do. */
record PartRequirement(About game, Part<?> part) {
  private static final int LCD_COLUMNS = 16;
  private static final int LCD_ROWS = 2;
  private static final Map<Class<?>, String> TYPES =
      Map.of(
          Leds.class, "leds",
          Buttons.class, "buttons",
          Buzzer.class, "buzzer",
          Pad.class, "joystick, stick-pad, button-pad or nes-pad",
          Lcd.class, "hd44780-i2c or hd44780",
          Screen.class, "ssd1306, sh1106, sed1330 or host-screen");

  void check(Profile profile, Faults faults) {
    String name = part.name();
    String path = "parts." + name;
    PartSpec spec = profile.part(name).orElse(null);
    if (spec == null) {
      if (part.required()) {
        faults.at(path, missing(profile));
      }
    } else if (!kindOf(spec).equals(part.type())) {
      faults.at(
          path + ".type",
          "%s is the wrong kind of part for %s. Its type must be %s."
              .formatted(name, game.name(), TYPES.get(part.type())));
    } else if (spec instanceof LedsSpec || spec instanceof ButtonsSpec) {
      int count = PinUse.of(spec).size();
      // An empty list has had its fault from the reader.
      if (count > 0 && count != part.count()) {
        faults.at(
            path + ".pins",
            "%s has %s, but %s needs %d. List exactly that many."
                .formatted(name, pins(count), game.name(), part.count()));
      }
    } else if (spec instanceof I2cLcdSpec lcd) {
      checkSize(lcd.columns(), lcd.rows(), faults);
    } else if (spec instanceof ParallelLcdSpec lcd) {
      checkSize(lcd.columns(), lcd.rows(), faults);
    } else {
      var lacking =
          part.keys().stream()
              .filter(key -> !has(spec, key))
              .sorted()
              .map(TomlFields::plain)
              .toList();
      if (!lacking.isEmpty()) {
        faults.at(
            path,
            "%s lacks keys that %s needs: %s. Give each a pin, or use a type of pad that has them."
                .formatted(name, game.name(), TomlFields.listed(lacking)));
      }
    }
  }

  private String missing(Profile profile) {
    var wanted = game.parts().stream().map(Part::name).toList();
    String remedy =
        profile.parts().stream()
            .filter(spec -> kindOf(spec).equals(part.type()) && !wanted.contains(spec.name()))
            .map(PartSpec::name)
            .filter(name -> !Words.didYouMean(name, List.of(part.name())).isEmpty())
            .findFirst()
            .map(near -> "If that is %s, rename it.".formatted(near))
            .orElse(
                "Add [parts.%s] of type %s%s."
                    .formatted(
                        part.name(),
                        TYPES.get(part.type()),
                        part.count() > 0 ? ", with " + pins(part.count()) : ""));
    return "%s needs a part named %s. %s".formatted(game.name(), part.name(), remedy);
  }

  private void checkSize(int columns, int rows, Faults faults) {
    if (columns < LCD_COLUMNS || rows < LCD_ROWS) {
      faults.at(
          "parts." + part.name(),
          "%s is %dx%d, too small for %s. Use an LCD of at least %dx%d."
              .formatted(part.name(), columns, rows, game.name(), LCD_COLUMNS, LCD_ROWS));
    }
  }

  private static String pins(int count) {
    return count + (count == 1 ? " pin" : " pins");
  }

  private static boolean has(PartSpec pad, Key key) {
    if (pad instanceof StickSpec stick) {
      return stick.buttons().containsKey(key) || EnumSet.range(Key.UP, Key.RIGHT).contains(key);
    }
    return !(pad instanceof ButtonPadSpec buttons) || buttons.buttons().containsKey(key);
  }

  private static Class<?> kindOf(PartSpec spec) {
    if (spec instanceof LedsSpec) {
      return Leds.class;
    } else if (spec instanceof ButtonsSpec) {
      return Buttons.class;
    } else if (spec instanceof BuzzerSpec) {
      return Buzzer.class;
    } else if (spec instanceof I2cLcdSpec || spec instanceof ParallelLcdSpec) {
      return Lcd.class;
    }
    return spec instanceof StickSpec || spec instanceof ButtonPadSpec || spec instanceof NesPadSpec
        ? Pad.class
        : Screen.class;
  }
}
