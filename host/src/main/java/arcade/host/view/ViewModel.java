package arcade.host.view;

import static java.util.Objects.requireNonNull;

import arcade.api.About;
import arcade.api.Game;
import arcade.api.Part;
import arcade.api.Timer;
import arcade.host.base.graphics.PartState;
import arcade.host.base.time.Scheduler;
import arcade.host.hardware.drivers.BoardConfig;
import arcade.host.hardware.loopback.Loopback;
import arcade.host.hardware.profile.Profile;
import arcade.host.play.session.Scoreboard;
import arcade.host.play.session.Session;
import arcade.host.play.session.SessionListener;
import arcade.host.play.session.SessionListeners;
import arcade.host.play.session.Settings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/**
 * A session with its listeners, and the loopback if it is played on one. Use it on the scheduler.
 */
public final class ViewModel {
  private final Scheduler scheduler;
  private final Profile profile;
  private final SessionListeners listeners;
  private final Scoreboard scoreboard = new Scoreboard();
  private final Session session;
  private final Optional<Loopback> loopback;
  private KeyMap keys;
  private Optional<Demo> demo = Optional.empty();

  public ViewModel(
      Game game,
      Settings settings,
      BoardConfig config,
      SessionListeners listeners,
      Optional<Loopback> loopback) {
    this.listeners = listeners;
    this.loopback = loopback;
    scheduler = config.scheduler();
    profile = config.profile();
    listeners.add(scoreboard);
    session = new Session(game, settings, config, listeners);
    keys = new KeyMap(parts());
    session.labelWith(control -> keys.label(control));
    listeners.add(
        new SessionListener() {
          @Override
          public void gameChanged(About next) {
            keys = new KeyMap(parts());
          }
        });
  }

  public Scheduler scheduler() {
    return scheduler;
  }

  public About about() {
    return session.about();
  }

  public Profile profile() {
    return profile;
  }

  public SessionListeners listeners() {
    return listeners;
  }

  public Session session() {
    return session;
  }

  public Optional<Loopback> loopback() {
    return loopback;
  }

  /** Returns the keyboard's keys for the game's controls; on a board there are none. */
  public KeyMap keys() {
    return keys;
  }

  /** Has the game's own players play it on the loopback. People's presses are then ignored. */
  public Demo startDemo(Random random) {
    var started = new Demo(session, loopback.orElseThrow(), random);
    listeners.add(started);
    demo = Optional.of(started);
    return started;
  }

  /** Returns whether people may press the loopback's controls. */
  public boolean takesPresses() {
    return demo.isEmpty();
  }

  /** Presses the loopback's RESET, unless that would wipe out a demo's result. */
  public void pressReset() {
    if (demo.flatMap(running -> running.progress().result()).isEmpty()) {
      loopback.ifPresent(Loopback::pressReset);
    }
  }

  public Snapshot snapshot() {
    return new Snapshot(about(), keys, scoreboard.status(), parts(), demo.map(Demo::progress));
  }

  /**
   * Passes on the snapshot now, and after each period that changed it. The viewer must not block.
   */
  public Timer watch(Duration period, Consumer<Snapshot> viewer) {
    var last = new AtomicReference<>(snapshot());
    viewer.accept(requireNonNull(last.get()));
    return scheduler.every(
        period,
        () -> {
          Snapshot next = snapshot();
          if (!next.equals(last.getAndSet(next))) {
            viewer.accept(next);
          }
        });
  }

  private List<PartState> parts() {
    var parts = new ArrayList<>(session.hostScreens());
    for (Part<?> part : about().parts()) {
      loopback.flatMap(board -> board.circuit().look(part.name())).ifPresent(parts::add);
    }
    return List.copyOf(parts);
  }
}
