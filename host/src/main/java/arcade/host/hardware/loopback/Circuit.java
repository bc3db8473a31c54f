package arcade.host.hardware.loopback;

import arcade.api.Control;
import arcade.host.base.graphics.PartState;
import arcade.host.hardware.chips.Hd44780Chip;
import arcade.host.hardware.chips.I2cChip;
import arcade.host.hardware.chips.OledChip;
import arcade.host.hardware.chips.Sed1330Chip;
import arcade.host.hardware.chips.Sh1106Chip;
import arcade.host.hardware.chips.Ssd1306Chip;
import arcade.host.hardware.profile.PartSpec;
import arcade.host.hardware.profile.PartSpec.BuzzerSpec;
import arcade.host.hardware.profile.PartSpec.I2cLcdSpec;
import arcade.host.hardware.profile.PartSpec.I2cSpec;
import arcade.host.hardware.profile.PartSpec.LedsSpec;
import arcade.host.hardware.profile.PartSpec.OledSpec;
import arcade.host.hardware.profile.PartSpec.ParallelLcdSpec;
import arcade.host.hardware.profile.PartSpec.Sed1330Spec;
import arcade.host.hardware.profile.Pin;
import arcade.host.hardware.profile.Profile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The parts of a profile, wired to the fake board: what they show, and what can be pressed. */
public final class Circuit {
  /** The pitch that an active buzzer makes by itself. */
  private static final int ACTIVE_HERTZ = 2300;

  private final Profile profile;
  private final PinHeader header;
  private final Contacts contacts;
  private final Map<String, Supplier<PartState>> looks = new LinkedHashMap<>();
  private final List<Runnable> watchers = new ArrayList<>();

  Circuit(Profile profile, PinHeader header) {
    this.profile = profile;
    this.header = header;
    contacts = new Contacts(header);
    header.onOutputs(
        () -> {
          contacts.clockPads();
          watchers.forEach(Runnable::run);
        });
    profile.parts().forEach(part -> contacts.wire(part).ifPresent(look -> add(part, look)));
    losePower();
  }

  /** Returns how a part looks now, if it is on the board. */
  public Optional<PartState> look(String part) {
    return Optional.ofNullable(looks.get(part)).map(Supplier::get);
  }

  /** Returns all that can be pressed. */
  public List<Control> controls() {
    return contacts.controls();
  }

  void hold(Control control, boolean down) {
    contacts.hold(control, down);
  }

  /**
   * Sets what an analog pin reads, from 0 to 1023, as a stick that is part of the way over does.
   */
  public void voltage(Pin pin, int reading) {
    header.voltage(number(pin), reading);
  }

  /** Puts every display back to its state at power-up. */
  public void losePower() {
    watchers.clear();
    header.bus().clear();
    for (PartSpec part : profile.parts()) {
      if (part instanceof LedsSpec leds) {
        add(part, () -> lamps(leds));
      } else if (part instanceof BuzzerSpec buzzer) {
        add(part, () -> new PartState.Sound(part.name(), pitch(buzzer)));
      } else if (part instanceof I2cLcdSpec lcd) {
        plug(lcd, lcd(part, lcd.columns(), lcd.rows()).backpack());
      } else if (part instanceof ParallelLcdSpec lcd) {
        Hd44780Chip chip = lcd(part, lcd.columns(), lcd.rows());
        watchers.add(() -> chip.lines(isHigh(lcd.rs()), isHigh(lcd.e()), value(lcd.data())));
      } else if (part instanceof OledSpec oled) {
        OledChip chip = oled.sh1106() ? new Sh1106Chip() : new Ssd1306Chip();
        plug(oled, chip);
        add(part, () -> new PartState.PixelDisplay(part.name(), chip.glass(), List.of()));
      } else if (part instanceof Sed1330Spec screen) {
        watchers.add(new Sed1330Wiring(screen));
      }
    }
  }

  private void add(PartSpec part, Supplier<PartState> look) {
    looks.put(part.name(), look);
  }

  private PartState lamps(LedsSpec leds) {
    List<Boolean> lit =
        leds.pins().stream().map(pin -> header.drives(number(pin), !leds.activeLow())).toList();
    return new PartState.Lights(leds.name(), leds.colours(), lit);
  }

  private int pitch(BuzzerSpec buzzer) {
    int pin = number(buzzer.pin());
    if (buzzer.passive()) {
      return header.hertz(pin);
    }
    return header.drives(pin, !buzzer.activeLow()) ? ACTIVE_HERTZ : 0;
  }

  private Hd44780Chip lcd(PartSpec part, int columns, int rows) {
    var chip = new Hd44780Chip(columns, rows);
    add(part, () -> new PartState.TextDisplay(part.name(), chip.text()));
    return chip;
  }

  private void plug(I2cSpec part, I2cChip chip) {
    part.addresses().stream()
        .filter(address -> !header.bus().containsKey(address))
        .findFirst()
        .ifPresent(address -> header.bus().put(address, chip));
  }

  private int number(Pin pin) {
    return header.pinout().number(pin);
  }

  private boolean isHigh(Pin pin) {
    return header.drives(number(pin), true);
  }

  private int value(List<Pin> pins) {
    int value = 0;
    for (int bit = 0; bit < pins.size(); bit++) {
      value |= isHigh(pins.get(bit)) ? 1 << bit : 0;
    }
    return value;
  }

  /** The SED1330 takes a byte as WR rises, while CS is low. */
  private final class Sed1330Wiring implements Runnable {
    private final Sed1330Spec spec;
    private final Sed1330Chip chip = new Sed1330Chip();
    private boolean wr;
    private @Nullable PartState look;

    Sed1330Wiring(Sed1330Spec spec) {
      this.spec = spec;
      add(spec, this::look);
    }

    @Override
    public void run() {
      boolean rises = !wr && isHigh(spec.wr());
      wr = isHigh(spec.wr());
      if (!isHigh(spec.reset())) {
        chip.reset();
        look = null;
      } else if (rises && !isHigh(spec.cs())) {
        chip.write(isHigh(spec.a0()), value(spec.data()));
        look = null;
      }
    }

    private PartState look() {
      if (look == null) {
        look = new PartState.PixelDisplay(spec.name(), chip.graphics(), chip.text());
      }
      return look;
    }
  }
}
