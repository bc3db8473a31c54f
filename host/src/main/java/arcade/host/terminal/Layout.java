package arcade.host.terminal;

import arcade.api.Player;
import arcade.api.Scores;
import arcade.host.panel.Gadget;
import arcade.host.session.Scoreboard;
import arcade.host.stage.Picture;
import arcade.host.stage.Stage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.WordUtils;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/** Lays a picture out: the score on top, the parts in the middle, and what to do below them. */
final class Layout {
  private static final int WIDEST_TEXT = 100;

  /** The rows kept for messages, so that the parts stand still as messages come and go. */
  private static final int MESSAGE_ROWS = 4;

  private final String title;
  private final String footer;
  private final Drawings drawings;

  Layout(Stage stage, String note) {
    title = " " + stage.about().name().replace('-', ' ').toUpperCase(Locale.ROOT);
    String help = stage.loopback().isPresent() ? "  ^R RESET  ^U cable" : "";
    footer = "^C quit" + help + (note.isEmpty() ? "" : "  " + note);
    drawings = new Drawings(stage.keys());
  }

  List<AttributedString> draw(Picture picture, int width, int height) {
    List<AttributedString> messages = messages(picture.status(), Math.min(width - 2, WIDEST_TEXT));
    int room = height - 2;
    List<AttributedString> parts = drawings.draw(picture.gadgets(), width, room - 1);
    int spare = room - parts.size() - MESSAGE_ROWS - 1;
    var body = new ArrayList<>(Collections.nCopies(Math.max(0, spare / 2), Ink.gap(0)));
    body.addAll(parts);
    if (room - body.size() > messages.size()) {
      body.add(Ink.gap(0));
    }
    // A message that has no room of its own covers the foot of the parts.
    body.subList(Math.max(0, Math.min(body.size(), room - messages.size())), body.size()).clear();
    body.addAll(messages);
    body.addAll(Collections.nCopies(Math.max(0, room - body.size()), Ink.gap(0)));

    var lines = new ArrayList<>(List.of(header(picture, width)));
    body.forEach(line -> lines.add(Ink.centred(line, width)));
    lines.add(Ink.centred(Ink.text(footer, Ink.FAINT), width));
    return new ArrayList<>(
        lines.stream().limit(height).map(line -> line.columnSubSequence(0, width)).toList());
  }

  private AttributedString header(Picture picture, int width) {
    AttributedString score = picture.status().scores().map(Layout::score).orElse(Ink.gap(0));
    boolean sounding =
        picture.gadgets().stream().anyMatch(g -> g instanceof Gadget.Sounder s && s.hertz() > 0);
    int start = Math.max((width - score.columnLength()) / 2, title.length() + 2);
    AttributedString sound = Ink.text(sounding ? "((♪)) " : "", Ink.ALERT);
    return Ink.join(
        Ink.text(title, Ink.GLOW.bold()),
        Ink.gap(start - title.length()),
        score,
        Ink.gap(width - start - score.columnLength() - sound.columnLength()),
        sound);
  }

  private static AttributedString score(Scores scores) {
    return Ink.join(
        Ink.text(Player.ONE + " ", Ink.PLAIN),
        Ink.text(String.format(" %2d : %-2d ", scores.one(), scores.two()), Ink.BOLD.inverse()),
        Ink.text(" " + Player.TWO, Ink.PLAIN));
  }

  private static List<AttributedString> messages(Scoreboard.Status status, int width) {
    var lines = new ArrayList<AttributedString>();
    if (status.pause().isEmpty()) {
      lines.addAll(wrapped(status.message(), Ink.BOLD, width));
    } else {
      lines.addAll(wrapped(status.pause(), Ink.ALERT, width));
    }
    status.warnings().stream()
        .limit(2)
        .forEach(warning -> lines.addAll(wrapped(warning, Ink.ALERT.boldOff(), width)));
    return lines;
  }

  private static List<AttributedString> wrapped(String text, AttributedStyle style, int width) {
    return text.lines()
        .flatMap(line -> WordUtils.wrap(line, width, "\n", true).lines())
        .map(line -> Ink.text(line, style))
        .toList();
  }
}
