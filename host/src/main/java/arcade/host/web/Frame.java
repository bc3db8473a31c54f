package arcade.host.web;

import arcade.host.panel.Bitmap;
import arcade.host.panel.Font;
import arcade.host.panel.Gadget;
import arcade.host.session.Scoreboard;
import arcade.host.stage.Picture;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Optional;

/**
 * Every later message on a socket. Each is whole, so a page may miss any but the last.
 *
 * @param picture the stage, whose parts come in the order of the {@link Plan}
 * @param reactions the latest timed presses
 * @param cable the loopback's, if it is one
 */
record Frame(Picture picture, List<Reactions.Reaction> reactions, Optional<Cable> cable) {
  private static final int CELL_HEIGHT = 8;

  /** The loopback's cable. */
  record Cable(boolean pluggedIn, Duration delay) {}

  String json() {
    Scoreboard.Status status = picture.status();
    Json frame =
        new Json()
            .put("type", "frame")
            .put("message", status.message())
            .put("won", status.won())
            .put("pause", status.pause())
            .put("warnings", status.warnings())
            .put("parts", picture.gadgets().stream().map(Frame::look).toList())
            .put("reactions", reactions.stream().map(Frame::row).toList());
    status.scores().ifPresent(scores -> frame.put("scores", List.of(scores.one(), scores.two())));
    cable.ifPresent(
        lead ->
            frame.put(
                "cable",
                new Json()
                    .put("pluggedIn", lead.pluggedIn())
                    .put("delay", lead.delay().toNanos() / 1e6)));
    return frame.text();
  }

  private static Json look(Gadget gadget) {
    var look = new Json();
    if (gadget instanceof Gadget.Lamps lamps) {
      look.put("on", lamps.lit());
    } else if (gadget instanceof Gadget.PushButtons buttons) {
      look.put("on", buttons.down());
    } else if (gadget instanceof Gadget.Controller pad) {
      look.put("on", pad.keys().stream().sorted().map(pad.down()::contains).toList());
    } else if (gadget instanceof Gadget.Sounder buzzer) {
      look.put("hertz", buzzer.hertz());
    } else if (gadget instanceof Gadget.TextGlass lcd) {
      look.put("pixels", base64(dots(lcd.rows()))).put("text", lcd.rows());
    } else if (gadget instanceof Gadget.PixelGlass screen) {
      look.put("pixels", base64(screen.pixels())).put("text", screen.text());
    }
    return look;
  }

  /** Returns an LCD's dots, in cells of five by eight with no gaps between them. */
  private static Bitmap dots(List<String> rows) {
    return Bitmap.of(
        rows.get(0).length() * Font.WIDTH,
        rows.size() * CELL_HEIGHT,
        (x, y) -> {
          char shown = rows.get(y / CELL_HEIGHT).charAt(x / Font.WIDTH);
          return (Font.column(shown, x % Font.WIDTH) >> (y % CELL_HEIGHT) & 1) == 1;
        });
  }

  private static String base64(Bitmap bitmap) {
    return Base64.getEncoder().encodeToString(bitmap.bytes());
  }

  private static Json row(Reactions.Reaction reaction) {
    return new Json()
        .put("player", reaction.player())
        .put("result", reaction.result())
        .put("ms", reaction.millis())
        .put("errorMs", reaction.errorMillis())
        .put("rawMs", reaction.rawMillis());
  }
}
