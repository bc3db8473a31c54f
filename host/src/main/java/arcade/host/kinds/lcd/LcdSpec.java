package arcade.host.kinds.lcd;

import arcade.api.Lcd;
import arcade.host.hardware.diagnostics.Learnable;
import arcade.host.hardware.diagnostics.LearntPart;
import arcade.host.hardware.loopback.FakeWiring;
import arcade.host.hardware.profile.PartReader;
import arcade.host.hardware.profile.PartSpec;
import arcade.host.hardware.profile.TomlFields;
import arcade.host.kinds.Peripheral;
import java.util.List;
import java.util.Locale;

/** What both ways of wiring an HD44780 share. */
public interface LcdSpec extends Peripheral, PartSpec.Sized {
  String CONTRAST = "If it is lit but blank, or shows only blocks, turn its contrast knob.";

  /** Reads the keys. */
  final class Kind implements Learnable {
    @Override
    public String describe(String type) {
      return type.equals("hd44780")
          ? "an LCD with a row of 16 pins, or on a shield"
          : "an LCD with an I2C backpack, and four wires";
    }

    @Override
    public void learn(LearntPart part) {
      if (part.type().equals("hd44780")) {
        part.askPin("rs", "RS");
        part.askPin("e", "E");
        part.askPins("data", List.of("D4", "D5", "D6", "D7"));
        part.askOptionalPin("backlight", "the transistor of its backlight, if it has one,");
      } else {
        Backpack.wiredAs(part.findOnBus(I2cLcdSpec.ADDRESSES))
            .ifPresentOrElse(
                order -> part.put("backpack", order),
                () ->
                    part.ask(
                        "backpack",
                        "what is printed on its backpack?",
                        "\"common\"",
                        "nothing, or anything else",
                        "\"mjkdz\"",
                        "mjkdz"));
      }
      part.ask(
          "columns",
          "how many characters fit in a row?",
          "16",
          "16",
          "20",
          "20",
          "24",
          "24",
          "40",
          "40");
      part.ask("rows", "how many rows has it?", "2", "2", "4", "4");
    }

    private static final List<String> SIZES =
        List.of("8x1", "8x2", "16x1", "16x2", "16x4", "20x1", "20x2", "20x4", "24x2", "40x2");

    private record Size(int columns, int rows) {}

    @Override
    public List<Type> types() {
      return List.of(
          new Type("hd44780-i2c", Lcd.class, Kind::i2c),
          new Type("hd44780", Lcd.class, Kind::parallel));
    }

    @Override
    public List<Integer> slowI2cAddresses() {
      return I2cLcdSpec.ADDRESSES;
    }

    private static PartSpec i2c(PartReader part) {
      var address = part.address();
      var size = size(part);
      String order = part.fields().choice("backpack", "common", "mjkdz");
      return new I2cLcdSpec(
          part.name(),
          address,
          size.columns(),
          size.rows(),
          Backpack.valueOf(order.toUpperCase(Locale.ROOT)));
    }

    private static PartSpec parallel(PartReader part) {
      var rs = part.pin("rs");
      var e = part.pin("e");
      var data = part.dataPins(4, "D4 to D7");
      var size = size(part);
      return new ParallelLcdSpec(
          part.name(), rs, e, data, size.columns(), size.rows(), part.optionalPin("backlight"));
    }

    private static Size size(PartReader part) {
      TomlFields fields = part.fields();
      var size =
          new Size(fields.number("columns", "16").orElse(16), fields.number("rows", "2").orElse(2));
      String text = size.columns() + "x" + size.rows();
      if (!SIZES.contains(text)) {
        boolean columnsExist = SIZES.stream().anyMatch(s -> s.startsWith(size.columns() + "x"));
        fields.fault(
            columnsExist ? "rows" : "columns",
            "%s is %s, which no HD44780 display is. Set columns and rows to one of %s."
                .formatted(part.name(), text, TomlFields.listed(SIZES)));
      }
      return size;
    }
  }

  @Override
  default Class<?> api() {
    return Lcd.class;
  }

  default String size() {
    return columns() + "x" + rows();
  }

  /** Returns a model of its chip, whose text is its look on the loopback. */
  default Hd44780Chip fakeChip(FakeWiring board) {
    var chip = new Hd44780Chip(columns(), rows());
    board.show(this, () -> chip.look(name()));
    return chip;
  }
}
