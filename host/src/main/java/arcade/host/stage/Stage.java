package arcade.host.stage;

import static java.util.Objects.requireNonNull;

import arcade.api.About;
import arcade.api.Game;
import arcade.api.Part;
import arcade.api.Timer;
import arcade.host.loopback.Loopback;
import arcade.host.panel.Gadget;
import arcade.host.parts.Setup;
import arcade.host.profile.Profile;
import arcade.host.session.Audience;
import arcade.host.session.Scoreboard;
import arcade.host.session.Session;
import arcade.host.session.Settings;
import arcade.host.time.Scheduler;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/**
 * A session with its audience, and the loopback if it is played on one. Use it on the scheduler.
 */
public final class Stage {
  private final Scheduler scheduler;
  private final About about;
  private final Profile profile;
  private final Audience audience;
  private final Scoreboard scoreboard = new Scoreboard();
  private final Session session;
  private final Optional<Loopback> loopback;
  private final Keys keys;

  public Stage(
      Game game, Settings settings, Setup setup, Audience audience, Optional<Loopback> loopback) {
    this.audience = audience;
    this.loopback = loopback;
    scheduler = setup.scheduler();
    profile = setup.profile();
    about = game.about();
    audience.add(scoreboard);
    session = new Session(game, settings, setup, audience);
    keys = new Keys(gadgets());
  }

  public Scheduler scheduler() {
    return scheduler;
  }

  public About about() {
    return about;
  }

  public Profile profile() {
    return profile;
  }

  public Audience audience() {
    return audience;
  }

  public Session session() {
    return session;
  }

  public Optional<Loopback> loopback() {
    return loopback;
  }

  /** Returns the keyboard's keys for the game's controls; on a board there are none. */
  public Keys keys() {
    return keys;
  }

  public Picture picture() {
    return new Picture(scoreboard.status(), gadgets());
  }

  /**
   * Passes on the picture now, and after each period that changed it. The viewer must not block.
   */
  public Timer watch(Duration period, Consumer<Picture> viewer) {
    var last = new AtomicReference<>(picture());
    viewer.accept(requireNonNull(last.get()));
    return scheduler.every(
        period,
        () -> {
          Picture next = picture();
          if (!next.equals(last.getAndSet(next))) {
            viewer.accept(next);
          }
        });
  }

  private List<Gadget> gadgets() {
    var gadgets = new ArrayList<>(session.hostScreens());
    for (Part<?> part : about.parts()) {
      loopback.flatMap(board -> board.circuit().look(part.name())).ifPresent(gadgets::add);
    }
    return List.copyOf(gadgets);
  }
}
