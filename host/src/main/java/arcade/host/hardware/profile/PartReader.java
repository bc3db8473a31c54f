package arcade.host.hardware.profile;

import arcade.api.Key;
import arcade.host.base.graphics.Colour;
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
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Reads one {@code [parts.NAME]} table: the keys of every type of part are here. */
final class PartReader {
  /** Stands in for a pin whose fault has been noted already. No checked profile holds it. */
  static final Pin UNREADABLE = Pin.digital(-1);

  private static final Pattern PIN = Pattern.compile("([ad]?) ?(\\d{1,9})");
  private static final List<String> LCD_SIZES =
      List.of("8x1", "8x2", "16x1", "16x2", "16x4", "20x1", "20x2", "20x4", "24x2", "40x2");
  private static final List<Colour> FOUR_COLOURS =
      List.of(Colour.RED, Colour.YELLOW, Colour.GREEN, Colour.BLUE);
  private static final int FIRST_ADDRESS = 0x08;
  private static final int LAST_ADDRESS = 0x77;

  private record LcdSize(int columns, int rows) {}

  private final String name;
  private final TomlFields fields;
  private final Pinout board;

  PartReader(String name, TomlFields fields, Pinout board) {
    this.name = name;
    this.fields = fields;
    this.board = board;
  }

  /** Returns the part, or nothing if not even its type can be told. */
  Optional<PartSpec> read() {
    Map<String, Supplier<PartSpec>> types = new LinkedHashMap<>();
    types.put("leds", this::leds);
    types.put("buttons", () -> new ButtonsSpec(name, pins()));
    types.put("buzzer", this::buzzer);
    types.put("joystick", () -> stick(List.of()));
    types.put("stick-pad", () -> stick(List.of(Key.B, Key.START)));
    types.put("button-pad", this::buttonPad);
    types.put("nes-pad", () -> new NesPadSpec(name, pin("latch"), pin("clock"), pin("data")));
    types.put("hd44780-i2c", this::i2cLcd);
    types.put("hd44780", this::parallelLcd);
    types.put("ssd1306", () -> new OledSpec(name, false, address()));
    types.put("sh1106", () -> new OledSpec(name, true, address()));
    types.put("sed1330", this::sed1330);
    types.put("host-screen", () -> new HostScreenSpec(name));
    Optional<PartSpec> part =
        fields
            .required("type", "\"leds\"")
            .flatMap(type -> fields.word("type", type, List.copyOf(types.keySet())))
            .map(types::get)
            .map(Supplier::get);
    if (part.isPresent()) {
      fields.rejectOtherKeys();
    }
    return part;
  }

  private PartSpec leds() {
    var pins = pins();
    return new LedsSpec(name, pins, colours(pins.size()), fields.flag("active-low"));
  }

  private List<Colour> colours(int count) {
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
              .formatted(name, colours.size(), count));
    }
    return colours;
  }

  private PartSpec buzzer() {
    var pin = pin("pin");
    var kind =
        fields.value("kind").flatMap(k -> fields.word("kind", k, List.of("active", "passive")));
    return new BuzzerSpec(
        name, pin, kind.equals(Optional.of("passive")), fields.flag("active-low"));
  }

  private PartSpec stick(List<Key> otherKeys) {
    var x = pin("x");
    var y = pin("y");
    var click = pin("click");
    var buttons = buttons(otherKeys, List.of());
    buttons.put(Key.A, click);
    return new StickSpec(
        name,
        x,
        y,
        fields.flag("invert-x"),
        fields.flag("invert-y"),
        Collections.unmodifiableMap(buttons));
  }

  private PartSpec buttonPad() {
    var buttons =
        buttons(List.of(Key.UP, Key.DOWN, Key.A), List.of(Key.LEFT, Key.RIGHT, Key.B, Key.START));
    return new ButtonPadSpec(name, Collections.unmodifiableMap(buttons));
  }

  private Map<Key, Pin> buttons(List<Key> required, List<Key> optional) {
    Map<Key, Pin> buttons = new EnumMap<>(Key.class);
    required.forEach(key -> buttons.put(key, pin(TomlFields.plain(key))));
    for (Key key : optional) {
      String word = TomlFields.plain(key);
      fields.value(word).ifPresent(value -> buttons.put(key, toPin(word, value)));
    }
    return buttons;
  }

  private PartSpec i2cLcd() {
    var address = address();
    var size = lcdSize();
    return new I2cLcdSpec(name, address, size.columns(), size.rows());
  }

  private PartSpec parallelLcd() {
    var rs = pin("rs");
    var e = pin("e");
    var data = dataPins(4, "D4 to D7");
    var size = lcdSize();
    return new ParallelLcdSpec(name, rs, e, data, size.columns(), size.rows());
  }

  private PartSpec sed1330() {
    return new Sed1330Spec(
        name, dataPins(8, "D0 to D7"), pin("a0"), pin("wr"), pin("cs"), pin("reset"));
  }

  private LcdSize lcdSize() {
    var size =
        new LcdSize(
            fields.number("columns", "16").orElse(16), fields.number("rows", "2").orElse(2));
    String text = size.columns() + "x" + size.rows();
    if (!LCD_SIZES.contains(text)) {
      boolean columnsExist = LCD_SIZES.stream().anyMatch(s -> s.startsWith(size.columns() + "x"));
      fields.fault(
          columnsExist ? "rows" : "columns",
          "%s is %s, which no HD44780 display is. Set columns and rows to one of %s."
              .formatted(name, text, TomlFields.listed(LCD_SIZES)));
    }
    return size;
  }

  private OptionalInt address() {
    var typed = fields.number("address", "0x27 or 0x3C");
    if (typed.isEmpty()) {
      return typed;
    }
    int address = typed.getAsInt();
    String cause;
    if (address >= 20 && address <= 27) {
      cause = "%d, which is decimal. Did you mean 0x%d?".formatted(address, address);
    } else if (Set.of(0x4E, 0x78, 0x7A, 0x7E).contains(address)) {
      // Modules are often marked with the address already shifted for the read/write bit.
      cause = "0x%02X, the 8-bit form. Write 0x%02X.".formatted(address, address >> 1);
    } else if (address < FIRST_ADDRESS || address > LAST_ADDRESS) {
      cause =
          "0x%02X, outside I2C's 0x08 to 0x77. Leave it out to have the usual ones tried."
              .formatted(address);
    } else {
      return typed;
    }
    fields.fault("address", name + " has the address " + cause);
    return OptionalInt.empty();
  }

  private List<Pin> dataPins(int count, String which) {
    var pins = pins("data");
    if (!pins.isEmpty() && pins.size() != count) {
      fields.fault(
          "data",
          "%s needs %d data pins, not %d. List the pins wired to its %s."
              .formatted(name, count, pins.size(), which));
    }
    return pins;
  }

  private List<Pin> pins() {
    return pins("pins");
  }

  private List<Pin> pins(String key) {
    var items = fields.required(key, "[2, 3, 4, 5]").map(TomlFields::items);
    if (items.isPresent() && items.get().isEmpty()) {
      fields.fault(key, "%s has an empty list of %s. List its pins there.".formatted(name, key));
    }
    return items.orElse(List.of()).stream().map(item -> toPin(key, item)).toList();
  }

  private Pin pin(String key) {
    return fields.required(key, "7").map(value -> toPin(key, value)).orElse(UNREADABLE);
  }

  private Pin toPin(String key, Object value) {
    var typed = PIN.matcher(TomlFields.plain(value));
    if (!typed.matches()) {
      fields.fault(
          key,
          "%s has %s in %s, which is not a pin. Write each pin like 7, \"D7\" or \"A0\"."
              .formatted(name, TomlFields.quoted(value), key));
      return UNREADABLE;
    }
    int index = Integer.parseInt(typed.group(2));
    return typed.group(1).equals("a") ? Pin.analog(index) : board.pin(index);
  }
}
