package arcade.host.view;

import static java.time.Duration.ofMillis;
import static java.util.Objects.requireNonNull;

import arcade.api.Bot;
import arcade.api.Control;
import arcade.api.Event;
import arcade.api.Game;
import arcade.api.Part;
import arcade.api.Play;
import arcade.host.hardware.loopback.Loopback;
import arcade.host.play.session.GameFault;
import arcade.host.play.session.SessionListener;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Has a game's own players play it, with their fingers on the loopback's buttons. */
public final class Demo implements Bot.Hands {
  /** Time to hear the fanfare and see who won. */
  private static final Duration APPLAUSE = ofMillis(2200);

  private final ViewModel stage;
  private final Loopback loopback;
  private final Random random;
  private final List<Control> controls;
  private @Nullable Play play;
  private Bot bot = hands -> {};
  private boolean won;
  private boolean over;

  /** Starts playing as soon as the game is ready. */
  public Demo(ViewModel stage, Random random) {
    this.stage = stage;
    this.random = random;
    loopback = stage.loopback().orElseThrow();
    List<String> parts = stage.about().parts().stream().map(Part::name).toList();
    controls =
        loopback.circuit().controls().stream().filter(each -> parts.contains(each.part())).toList();
    stage.scheduler().every(Bot.PERIOD, () -> stage.session().play().ifPresent(this::act));
    stage
        .audience()
        .add(
            new SessionListener() {
              @Override
              public void logged(Event event) {
                if (event.name().equals("win")) {
                  finish();
                } else if (event.name().equals("start")) {
                  won = false;
                }
              }
            });
  }

  /** Returns whether a game has been won, and the winner shown. */
  public boolean isOver() {
    return over;
  }

  private void finish() {
    won = true;
    controls.forEach(control -> hold(control, false));
    stage.scheduler().after(APPLAUSE, () -> over = true);
  }

  private void act(Play current) {
    if (won) {
      return;
    }
    Game game = stage.session().game();
    if (!current.equals(play)) {
      play = current;
      controls.forEach(control -> hold(control, false));
      bot = GameFault.guard(game, () -> requireNonNull(current.bot(random)));
    }
    GameFault.guardRun(game, () -> bot.act(this));
  }

  @Override
  public List<Control> controls() {
    return controls;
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
