package arcade.host.play.session;

import static java.util.Objects.requireNonNull;

import arcade.api.About;
import arcade.api.Event;
import arcade.api.Game;
import arcade.api.Part;
import arcade.api.Play;
import arcade.api.Presses;
import arcade.host.base.graphics.PartState;
import arcade.host.base.time.Alarm;
import arcade.host.base.time.Scheduler;
import arcade.host.hardware.drivers.BoardConfig;
import arcade.host.hardware.drivers.Peripherals;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays one game on one rig, over and over if RESET is pressed, until it is closed. */
public final class Session implements AutoCloseable {
  /** A game that moves faster than the link can follow never has its picture whole. */
  private static final Duration LONGEST_FIRST_PICTURE = Duration.ofSeconds(2);

  private final Game game;
  private final About about;
  private final Settings settings;
  private final Scheduler scheduler;
  private final SessionListener audience;
  private final Peripherals rig;
  private final GameTimers timers;
  private final Alarm impatience;

  private record Current(HostTable table, Play play) {}

  private @Nullable Current current;
  private boolean lost;
  private boolean closed;

  public Session(Game game, Settings settings, BoardConfig setup, SessionListener audience) {
    this.game = game;
    this.settings = settings;
    this.audience = audience;
    about = game.about();
    scheduler = setup.scheduler();
    impatience = new Alarm(scheduler);
    rig =
        new Peripherals(setup, about.parts().stream().map(Part::name).toList(), new RigListener());
    timers = new GameTimers(scheduler, rig, call -> GameFault.guardRun(game, call));
  }

  /** Starts connecting. The game runs while the scheduler does. */
  public void open() {
    rig.open();
  }

  public Game game() {
    return game;
  }

  /** Returns the game in progress, if it is taking input. */
  public Optional<Play> play() {
    return current != null && current.table().isAnnounced() && !lost && !closed
        ? Optional.of(current.play())
        : Optional.empty();
  }

  /**
   * Returns the time on the host's own clock since the game last ordered an LED to be timed from.
   * Read when a press is logged, it is the reaction time with no compensation.
   */
  public Duration stopwatch() {
    return timers.stopwatch();
  }

  /** Returns the screens that the host must draw itself. */
  public List<PartState> hostScreens() {
    return rig.hostScreens();
  }

  /** Stops the game, and leaves the board dark and silent. Call it from outside any task. */
  @Override
  public void close() {
    closed = true;
    impatience.cancel();
    timers.cancelAll();
    rig.close();
  }

  private Current newGame() {
    timers.cancelAll();
    timers.resume();
    var table = new HostTable(about, settings, scheduler, rig, timers, audience);
    return new Current(table, GameFault.guard(game, () -> requireNonNull(game.start(table))));
  }

  /** The game hears first: a wait that is taken up would send the LEDs that it means to put out. */
  private void resume(Current interrupted) {
    GameFault.guardRun(game, interrupted.play()::resumed);
    timers.resume();
  }

  private void logLink(String state) {
    audience.logged(Event.named("link").with("state", state));
  }

  private final class RigListener implements Peripherals.Listener {
    @Override
    public void settingUp() {
      audience.paused("Setting the board up...");
    }

    @Override
    public void ready(boolean reset) {
      if (closed) {
        return;
      }
      if (lost) {
        logLink("restored");
      }
      lost = false;
      if (current == null || reset) {
        current = newGame();
      } else {
        resume(current);
      }
      HostTable table = current.table();
      table.onceAnnounced(() -> audience.paused(""));
      if (!table.isAnnounced()) {
        rig.whenShown(at -> table.announce());
        impatience.after(LONGEST_FIRST_PICTURE, () -> rig.whenLit(at -> table.announce()));
      }
    }

    @Override
    public void lost(String reason) {
      if (closed) {
        return;
      }
      impatience.cancel();
      if (!lost && current != null) {
        lost = true;
        timers.pause(scheduler.now());
        logLink("lost");
      }
      audience.paused(reason);
    }

    @Override
    public void stalled(Duration time) {
      if (current != null && !lost && !closed) {
        timers.pause(scheduler.now() - time.toNanos());
        resume(current);
      }
    }

    @Override
    public void pressed(Presses presses) {
      play().ifPresent(play -> GameFault.guardRun(game, () -> play.pressed(presses)));
    }

    @Override
    public void warn(String warning) {
      audience.warned(warning);
    }
  }
}
