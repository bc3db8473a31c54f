package arcade.host.view;

import static java.time.Duration.ofMillis;

import arcade.api.Bot;
import arcade.api.Control;
import arcade.api.Event;
import arcade.api.Part;
import arcade.api.Play;
import arcade.host.hardware.loopback.Loopback;
import arcade.host.play.session.Session;
import arcade.host.play.session.SessionListener;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Has a game's own players play it, with their fingers on the loopback's buttons. */
public final class Demo implements Bot.Hands, SessionListener {
  /** Time to hear the fanfare and see who won. */
  private static final Duration APPLAUSE = ofMillis(2200);

  private final Session session;
  private final Loopback loopback;
  private final Random random;
  private @Nullable Play play;
  private Bot bot = hands -> {};
  private boolean won;
  private boolean over;

  /** Starts playing as soon as the game is ready. Add it to the session's listeners. */
  public Demo(Session session, Loopback loopback, Random random) {
    this.session = session;
    this.loopback = loopback;
    this.random = random;
    session.scheduler().every(Bot.PERIOD, () -> session.play().ifPresent(this::act));
  }

  @Override
  public void logged(Event event) {
    if (event.name().equals("win")) {
      finish();
    } else if (event.name().equals("start")) {
      won = false;
    }
  }

  /** Returns whether a game has been won, and the winner shown. */
  public boolean isOver() {
    return over;
  }

  private void finish() {
    won = true;
    letGo();
    session.scheduler().after(APPLAUSE, () -> over = true);
  }

  private void act(Play current) {
    if (won) {
      return;
    }
    session.useGame(
        guard -> {
          if (!current.equals(play)) {
            play = current;
            letGo();
            bot = guard.call("bot", () -> current.bot(random));
          }
          guard.run(() -> bot.act(guard.lend(Bot.Hands.class, this)));
        });
  }

  private void letGo() {
    loopback.circuit().controls().forEach(control -> hold(control, false));
  }

  @Override
  public List<Control> controls() {
    List<String> parts = session.about().parts().stream().map(Part::name).toList();
    return loopback.circuit().controls().stream()
        .filter(each -> parts.contains(each.part()))
        .toList();
  }

  @Override
  public void tap(Control control) {
    loopback.tap(control, TAP);
  }

  @Override
  public void hold(Control control, boolean down) {
    loopback.hold(control, down);
  }
}
