package arcade.host.hardware.drivers;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Moment;
import arcade.api.Part;
import arcade.api.Screen;
import arcade.api.Screen.Box;
import arcade.api.Screen.Label;
import arcade.host.base.graphics.Bitmap;
import arcade.host.hardware.loopback.Loopback.Firmware;
import arcade.host.play.session.ExpectedPicture;
import arcade.host.play.session.LoopbackTable;
import arcade.host.play.session.ProbeGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

/** Each graphic display, read back from the loopback's model of its chip. */
@ParameterizedClass(name = "{0} on {1}")
@CsvSource({
  "ssd1306, STANDARD",
  "sh1106, STANDARD",
  "sed1330, STANDARD",
  "ssd1306, ARCADE",
  "sh1106, ARCADE",
  "sed1330, ARCADE"
})
class ScreensTest {
  private static final Part<Screen> SCREEN = Part.screen("screen");
  private static final String BUS =
      "data = [24, 25, 26, 27, 28, 29, 30, 31]\na0 = 32\nwr = 33\ncs = 35\nreset = 36";
  private static final List<Label> TITLE = List.of(new Label(2, 1, "Hello, world"));

  @Parameter(0)
  String chip;

  @Parameter(1)
  Firmware firmware;

  private final ProbeGame game = new ProbeGame(SCREEN);
  private LoopbackTable table;

  @BeforeEach
  void connect() {
    table = game.on(firmware, "[parts.screen]\ntype = '" + chip + "'\n" + (isLarge() ? BUS : ""));
  }

  private boolean isLarge() {
    return chip.equals("sed1330");
  }

  private Bitmap painted(List<Box> boxes, List<Label> labels) {
    return isLarge() ? ExpectedPicture.large(boxes, labels) : ExpectedPicture.oled(boxes, labels);
  }

  @Test
  void theGlassStartsClearWhateverItsMemoryHeld() {
    assertThat(table.screen()).isEqualTo(painted(List.of(), List.of()));
  }

  @Test
  void theGlassEndsUpShowingTheLastPictureHoweverFastItChanged() {
    var random = new Random(1);
    for (int trial = 0; trial < 40; trial++) {
      var boxes = new ArrayList<Box>();
      var labels = new ArrayList<Label>();
      for (int change = 0; change < 5; change++) {
        boxes.clear();
        labels.clear();
        random
            .ints(random.nextInt(4))
            .forEach(
                any ->
                    boxes.add(
                        new Box(
                            random.nextInt(245),
                            random.nextInt(80),
                            random.nextInt(1, 12),
                            random.nextInt(1, 49))));
        random
            .ints(random.nextInt(3))
            .forEach(
                any -> labels.add(new Label(random.nextInt(20), random.nextInt(8), "#" + any)));
        game.part(SCREEN).show(boxes, labels);
        game.table().quiet();
        table.after(ofMillis(random.nextInt(120)));
      }
      var shown = new ArrayList<Moment>();
      game.table().whenShown(shown::add);
      table.until(() -> !shown.isEmpty());
      assertThat(table.screen()).as("trial %d", trial).isEqualTo(painted(boxes, labels));
    }
  }

  @Test
  void whenTheLinkCannotKeepUpFramesAreDroppedAndNotQueued() {
    List<Box> boxes = List.of();
    for (int frame = 0; frame < 2000; frame++) {
      boxes = List.of(new Box(frame % 250, frame % 120, 4, 4), new Box(0, frame % 90, 4, 32));
      game.part(SCREEN).show(boxes, TITLE);
      table.after(ofMillis(1));
    }

    assertThat(table.after(ofMillis(300)).screen()).isEqualTo(painted(boxes, TITLE));
  }

  @Test
  void aDisplayThatLostPowerIsBroughtBackAtAQuietMoment() {
    var boxes = List.of(new Box(100, 60, 4, 4));
    game.part(SCREEN).show(boxes, TITLE);
    table.after(ofSeconds(1)).board.circuit().losePower();
    assertThat(table.screen()).isNotEqualTo(painted(boxes, TITLE));

    game.table().quiet();

    assertThat(table.after(ofSeconds(15)).screen()).isEqualTo(painted(boxes, TITLE));
  }

  @Test
  void aRewriteOfASoundDisplayShowsNoFlicker() {
    game.part(SCREEN).show(List.of(new Box(100, 60, 4, 4)), TITLE);
    Bitmap picture = table.after(ofSeconds(1)).screen();

    game.table().quiet();

    for (int look = 0; look < 100; look++) {
      assertThat(table.after(ofMillis(look < 50 ? 2 : 40)).screen()).isEqualTo(picture);
    }
  }
}
