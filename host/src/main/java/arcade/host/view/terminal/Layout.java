package arcade.host.view.terminal;

import arcade.api.Player;
import arcade.api.Scores;
import arcade.host.base.graphics.PartState;
import arcade.host.play.session.Scoreboard;
import arcade.host.view.Snapshot;
import arcade.host.view.ViewModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.WordUtils;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/** Lays a snapshot out: the score on top, the parts in the middle, and what to do below them. */
final class Layout {
  private static final int WIDEST_TEXT = 100;

  /** The rows kept for messages, so that the parts stand still as messages come and go. */
  private static final int MESSAGE_ROWS = 4;

  private final String footer;

  Layout(ViewModel model, String note) {
    String help = model.loopback().isPresent() ? "  ^R RESET  ^U cable" : "";
    footer = "^C quit" + help + (note.isEmpty() ? "" : "  " + note);
  }

  List<AttributedString> draw(Snapshot snapshot, int width, int height) {
    List<AttributedString> messages = messages(snapshot.status(), Math.min(width - 2, WIDEST_TEXT));
    int room = height - 2;
    List<AttributedString> parts =
        new PartRenderer(snapshot.keys()).draw(snapshot.parts(), width, room - 1);
    int spare = room - parts.size() - MESSAGE_ROWS - 1;
    var body = new ArrayList<>(Collections.nCopies(Math.max(0, spare / 2), Styles.gap(0)));
    body.addAll(parts);
    if (room - body.size() > messages.size()) {
      body.add(Styles.gap(0));
    }
    // A message that has no room of its own covers the foot of the parts.
    body.subList(Math.max(0, Math.min(body.size(), room - messages.size())), body.size()).clear();
    body.addAll(messages);
    body.addAll(Collections.nCopies(Math.max(0, room - body.size()), Styles.gap(0)));

    var lines = new ArrayList<>(List.of(header(snapshot, width)));
    body.forEach(line -> lines.add(Styles.centred(line, width)));
    lines.add(Styles.centred(Styles.text(footer, Styles.FAINT), width));
    return new ArrayList<>(
        lines.stream().limit(height).map(line -> line.columnSubSequence(0, width)).toList());
  }

  private static AttributedString header(Snapshot snapshot, int width) {
    String title = " " + snapshot.game().name().replace('-', ' ').toUpperCase(Locale.ROOT);
    AttributedString score = snapshot.status().scores().map(Layout::score).orElse(Styles.gap(0));
    boolean sounding =
        snapshot.parts().stream().anyMatch(g -> g instanceof PartState.Sound s && s.hertz() > 0);
    int start = Math.max((width - score.columnLength()) / 2, title.length() + 2);
    AttributedString sound = Styles.text(sounding ? "((♪)) " : "", Styles.ALERT);
    return Styles.join(
        Styles.text(title, Styles.GLOW.bold()),
        Styles.gap(start - title.length()),
        score,
        Styles.gap(width - start - score.columnLength() - sound.columnLength()),
        sound);
  }

  private static AttributedString score(Scores scores) {
    return Styles.join(
        Styles.text(Player.ONE + " ", Styles.PLAIN),
        Styles.text(
            String.format(" %2d : %-2d ", scores.one(), scores.two()), Styles.BOLD.inverse()),
        Styles.text(" " + Player.TWO, Styles.PLAIN));
  }

  private static List<AttributedString> messages(Scoreboard.Status status, int width) {
    var lines = new ArrayList<AttributedString>();
    if (status.pause().isEmpty()) {
      lines.addAll(wrapped(status.message(), Styles.BOLD, width));
    } else {
      lines.addAll(wrapped(status.pause(), Styles.ALERT, width));
    }
    status.warnings().stream()
        .limit(2)
        .forEach(warning -> lines.addAll(wrapped(warning, Styles.ALERT.boldOff(), width)));
    return lines;
  }

  private static List<AttributedString> wrapped(String text, AttributedStyle style, int width) {
    return text.lines()
        .flatMap(line -> WordUtils.wrap(line, width, "\n", true).lines())
        .map(line -> Styles.text(line, style))
        .toList();
  }
}
