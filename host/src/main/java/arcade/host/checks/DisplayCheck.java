package arcade.host.checks;

import arcade.api.Lcd;
import arcade.api.Part;
import arcade.api.Screen;
import arcade.host.base.graphics.Bitmap;
import arcade.host.base.graphics.PartState;
import arcade.host.hardware.profile.PartSpec;
import arcade.host.hardware.profile.PartSpec.HostScreenSpec;
import arcade.host.hardware.profile.PartSpec.I2cLcdSpec;
import arcade.host.hardware.profile.PartSpec.OledSpec;
import arcade.host.hardware.profile.PartSpec.ParallelLcdSpec;
import arcade.host.hardware.profile.PartSpec.Sed1330Spec;
import arcade.host.hardware.profile.PinUse;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws a test picture on each display, one that reaches all of its edges. */
final class DisplayCheck {
  private static final String CONTRAST =
      "If it is lit but blank, or shows only blocks, turn its contrast knob.";
  private static final String WORD = "arcade";

  /** The frame's thickness on the field: one pixel of a screen at half scale. */
  private static final int EDGE = 2;

  private static final List<Screen.Box> FRAME =
      List.of(
          new Screen.Box(0, 0, Screen.WIDTH, EDGE),
          new Screen.Box(0, Screen.HEIGHT - EDGE, Screen.WIDTH, EDGE),
          new Screen.Box(0, 0, EDGE, Screen.HEIGHT),
          new Screen.Box(Screen.WIDTH - EDGE, 0, EDGE, Screen.HEIGHT));

  private final SelfTestContext shop;

  DisplayCheck(SelfTestContext shop) {
    this.shop = shop;
  }

  void run() {
    for (PartSpec part : shop.profile().parts()) {
      if (part instanceof I2cLcdSpec lcd) {
        write(lcd, lcd.rows(), CONTRAST + " If rows are cut or missing, set `columns` and `rows`.");
      } else if (part instanceof ParallelLcdSpec lcd) {
        write(lcd, lcd.rows(), CONTRAST + " Check that RW goes to GND, and " + wires(lcd));
      } else if (part instanceof OledSpec oled) {
        draw(
            oled,
            "If the picture is shifted or speckled, it is the other chip: `type = \"%s\"`."
                .formatted(oled.sh1106() ? "ssd1306" : "sh1106"));
      } else if (part instanceof Sed1330Spec) {
        draw(part, "Check its negative contrast supply, that RD goes to 5V, and " + wires(part));
      } else if (part instanceof HostScreenSpec) {
        shop.survey().tried(part, "is the computer's screen, and has no wires");
      }
    }
  }

  private void write(PartSpec part, int rowCount, String remedy) {
    Lcd lcd = shop.rig().part(Part.lcd(part.name())).orElseThrow();
    List<String> rows =
        IntStream.rangeClosed(1, rowCount)
            .mapToObj(row -> "Row " + row + " " + "-".repeat(lcd.columns() - 7) + ">")
            .toList();
    lcd.show(rows.toArray(String[]::new));
    judge(
        part,
        "%s like \"%s\"".formatted(Report.counted(rowCount, "full row"), rows.get(0)),
        look -> look instanceof PartState.TextDisplay glass && glass.rows().equals(rows),
        remedy);
  }

  private void draw(PartSpec part, String remedy) {
    Screen screen = shop.rig().part(Part.screen(part.name())).orElseThrow();
    screen.show(FRAME, List.of(screen.centred(screen.rows() / 2, WORD)));
    judge(
        part,
        "\"" + WORD + "\" in a frame round all four edges",
        look -> look instanceof PartState.PixelDisplay glass && isFramedWord(glass.pixels()),
        remedy);
  }

  private void judge(PartSpec part, String picture, Tester.Evidence evidence, String remedy) {
    Findings survey = shop.survey();
    switch (shop.confirm(part.name() + " should show " + picture + ".", part, evidence)) {
      case YES -> survey.tried(part, "shows the test picture");
      case NOBODY_SAW -> survey.unseen(part);
      case NO -> survey.fault(part, part.name() + " does not show the test picture. " + remedy);
    }
  }

  /** Returns whether the frame is whole, and all else that is lit lies in the middle. */
  private static boolean isFramedWord(Bitmap pixels) {
    int width = pixels.width();
    int height = pixels.height();
    int edge = EDGE * width / Screen.WIDTH;
    boolean word = false;
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        int fromEdge = Math.min(Math.min(x, width - 1 - x), Math.min(y, height - 1 - y));
        if (fromEdge > height / 4) {
          word |= pixels.lit(x, y);
        } else if (pixels.lit(x, y) != (fromEdge < edge)) {
          return false;
        }
      }
    }
    return word;
  }

  private static String wires(PartSpec part) {
    return "its pins in the order of `arcade profile wiring`: "
        + PinUse.of(part).stream()
            .map(use -> use.pin().toString())
            .collect(Collectors.joining(", "))
        + ".";
  }
}
