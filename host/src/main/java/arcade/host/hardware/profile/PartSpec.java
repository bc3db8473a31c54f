package arcade.host.hardware.profile;

import arcade.api.Key;
import arcade.host.base.graphics.Colour;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** One part of a profile, with its pins. */
public sealed interface PartSpec {
  /** Returns its name, by which games ask for it. */
  String name();

  /** The type {@code leds}; there is a colour for every pin. */
  record LedsSpec(String name, List<Pin> pins, List<Colour> colours, boolean activeLow)
      implements PartSpec {}

  /** The type {@code buttons}. */
  record ButtonsSpec(String name, List<Pin> pins) implements PartSpec {}

  /** The type {@code buzzer}. */
  record BuzzerSpec(String name, Pin pin, boolean passive, boolean activeLow) implements PartSpec {}

  /** The types {@code joystick} and {@code stick-pad}; {@code click} is the button for A. */
  record StickSpec(
      String name, Pin x, Pin y, boolean invertX, boolean invertY, Map<Key, Pin> buttons)
      implements PartSpec {}

  /** The type {@code button-pad}. */
  record ButtonPadSpec(String name, Map<Key, Pin> buttons) implements PartSpec {}

  /** The type {@code nes-pad}. */
  record NesPadSpec(String name, Pin latch, Pin clock, Pin data) implements PartSpec {}

  /** A part on the I2C bus. */
  sealed interface I2cSpec extends PartSpec {
    /** Returns the address that the profile gives, if it gives one. */
    OptionalInt address();

    /** Returns the addresses that such parts are sold with, the commonest first. */
    List<Integer> usualAddresses();

    /** Returns where to look for it. */
    default List<Integer> addresses() {
      return address().isPresent() ? List.of(address().getAsInt()) : usualAddresses();
    }
  }

  /** The type {@code hd44780-i2c}. */
  record I2cLcdSpec(String name, OptionalInt address, int columns, int rows) implements I2cSpec {
    @Override
    public List<Integer> usualAddresses() {
      return List.of(0x27, 0x3F);
    }
  }

  /** The type {@code hd44780}; {@code data} is D4 to D7. */
  record ParallelLcdSpec(String name, Pin rs, Pin e, List<Pin> data, int columns, int rows)
      implements PartSpec {}

  /** The types {@code ssd1306} and {@code sh1106}. */
  record OledSpec(String name, boolean sh1106, OptionalInt address) implements I2cSpec {
    public static final List<Integer> USUAL_ADDRESSES = List.of(0x3C, 0x3D);

    @Override
    public List<Integer> usualAddresses() {
      return USUAL_ADDRESSES;
    }
  }

  /** The type {@code sed1330}; {@code data} is D0 to D7. */
  record Sed1330Spec(String name, List<Pin> data, Pin a0, Pin wr, Pin cs, Pin reset)
      implements PartSpec {}

  /** The type {@code host-screen}. */
  record HostScreenSpec(String name) implements PartSpec {}
}
