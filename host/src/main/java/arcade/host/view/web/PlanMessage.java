package arcade.host.view.web;

import arcade.api.Control;
import arcade.api.Key;
import arcade.host.base.graphics.PartState;
import arcade.host.base.text.Words;
import arcade.host.hardware.loopback.Loopback;
import arcade.host.hardware.profile.PartSpec;
import arcade.host.hardware.profile.Profile;
import arcade.host.view.ViewModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A socket's first message: what the page must lay out. The page's types are in messages.js. */
final class PlanMessage {
  private final ViewModel stage;
  private final List<Control> controls = new ArrayList<>();
  private final String json;

  PlanMessage(ViewModel stage) {
    this.stage = stage;
    Profile profile = stage.profile();
    json =
        new Json()
            .put("type", "plan")
            .put("game", stage.about().name())
            .put("summary", stage.about().summary())
            .put("profile", profile.name())
            .put("description", profile.description())
            .put("board", Words.capitalised(profile.board().name()))
            .put("loopback", stage.loopback().isPresent())
            .put("longestDelay", Loopback.LONGEST_DELAY_MS)
            .put("parts", stage.picture().gadgets().stream().map(this::part).toList())
            .text();
  }

  String json() {
    return json;
  }

  /** Returns all that the page can press. A control's id is its place here. */
  List<Control> controls() {
    return List.copyOf(controls);
  }

  private Json part(PartState gadget) {
    String name = gadget.name();
    Json part = new Json().put("name", name);
    if (gadget instanceof PartState.Lights lamps) {
      return part.put("kind", "leds")
          .put("colours", lamps.colours().stream().map(PlanMessage::word).toList())
          .put("rows", lamps.rows());
    } else if (gadget instanceof PartState.PushButtons buttons) {
      IntStream places = IntStream.range(0, buttons.down().size());
      return part.put("kind", "buttons")
          .put("controls", places.mapToObj(i -> control(name, i, String.valueOf(i + 1))).toList());
    } else if (gadget instanceof PartState.Controller pad) {
      Stream<Key> keys = pad.keys().stream().sorted();
      return part.put("kind", pad.stick() ? "stick" : "pad")
          .put(
              "controls",
              keys.map(k -> control(name, k.ordinal(), Words.capitalised(k.name()))).toList());
    } else if (gadget instanceof PartState.TextDisplay lcd) {
      return part.put("kind", "lcd")
          .put("columns", lcd.rows().get(0).length())
          .put("rows", lcd.rows().size());
    } else if (gadget instanceof PartState.PixelDisplay screen) {
      return part.put("kind", "screen")
          .put("glass", glass(stage.profile().part(name).orElseThrow()))
          .put("width", screen.graphics().width())
          .put("height", screen.graphics().height());
    }
    return part.put("kind", "buzzer");
  }

  private Json control(String part, int index, String name) {
    var control = new Control(part, index);
    controls.add(control);
    return new Json()
        .put("id", controls.size() - 1)
        .put("name", name)
        .put("key", stage.keys().of(control));
  }

  private static String glass(PartSpec screen) {
    if (screen instanceof PartSpec.OledSpec) {
      return "oled";
    }
    return screen instanceof PartSpec.Sed1330Spec ? "panel" : "host";
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
