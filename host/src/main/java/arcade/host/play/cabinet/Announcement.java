package arcade.host.play.cabinet;

import static java.time.Duration.ofSeconds;

import arcade.api.About;
import arcade.api.Control;
import arcade.api.Key;
import arcade.api.Pad;
import arcade.api.Play;
import arcade.api.Table;
import arcade.host.play.session.Interlude;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/** A message on a game's displays, in the terminal and in the page, until a button is pressed. */
public final class Announcement implements Interlude {
  static final Duration PAGE_TIME = ofSeconds(3);

  /** The last players may still be hammering the buttons. */
  private static final Duration DEAF_TIME = ofSeconds(1);

  private final About game;
  private final List<String> lines;
  private final Runnable onPress;

  /**
   * Makes a message for {@link Session#start} to show.
   *
   * @param game whose displays and buttons to use
   * @param lines what to say; a small display shows a few at a time
   * @param onPress run at the first press, from inside a call to a game: post what starts another
   */
  public Announcement(About game, List<String> lines, Runnable onPress) {
    this.game = game;
    this.lines = List.copyOf(lines);
    this.onPress = onPress;
  }

  @Override
  public About about() {
    return game;
  }

  @Override
  public Play start(Table table) {
    var displays = new TextDisplays(table, game.parts());
    var page = new AtomicInteger();
    Runnable turnPage = () -> displays.show(TextDisplays.paged(lines, page.getAndIncrement()));
    turnPage.run();
    table.every(PAGE_TIME, turnPage);
    table.idle();
    table.say(String.join("\n", lines));

    var listening = new AtomicBoolean();
    table.after(DEAF_TIME, () -> listening.set(true));
    return presses -> {
      if (presses.controls().stream().anyMatch(this::isButton) && listening.getAndSet(false)) {
        onPress.run();
      }
    };
  }

  private boolean isButton(Control control) {
    return game.parts().stream()
        .filter(control::isOn)
        .anyMatch(part -> part.type() != Pad.class || !Key.values()[control.index()].isDirection());
  }
}
