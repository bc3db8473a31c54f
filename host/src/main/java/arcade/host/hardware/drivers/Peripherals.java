package arcade.host.hardware.drivers;

import static java.time.Duration.ofMillis;

import arcade.api.Moment;
import arcade.api.Part;
import arcade.api.Presses;
import arcade.host.base.graphics.PartState;
import arcade.host.base.text.Problem;
import arcade.host.base.time.Scheduler;
import arcade.host.board.link.Connection;
import arcade.host.board.link.Link;
import arcade.host.hardware.profile.PartSpec;
import arcade.host.hardware.profile.PartSpec.BuzzerSpec;
import arcade.host.hardware.profile.PartSpec.LedsSpec;
import arcade.host.hardware.profile.Profile;
import arcade.host.hardware.profile.ProfileChecks;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A profile's parts on a board. It checks each board that answers, sets the parts up on it, and
 * does so again whenever the link comes back.
 */
public final class Peripherals {
  private static final Duration FAREWELL = ofMillis(600);

  /** Hears how the board fares. */
  public interface Listener {
    /** A board has been accepted, and its parts are being set up. A large screen takes seconds. */
    default void settingUp() {}

    /** The parts show what they were last told; or nothing, if {@code reset} by its button. */
    void ready(boolean reset);

    /** The board cannot be used for now. May be said again, with another reason. */
    void lost(String reason);

    /** The host or the cable stood still, while the scheduler's clock moved on by this much. */
    void stalled(Duration time);

    void pressed(Presses presses);

    /** Something that the players should know, though they can play. */
    void warn(String warning);
  }

  private final Scheduler scheduler;
  private final Profile profile;
  private final List<PartSpec> parts;
  private final WiringGuard gate;
  private final Listener listener;
  private final Link link;
  private final InputState controls;
  private final Drivers drivers;
  private final Set<String> admitted = new HashSet<>();

  /** Where the displays are, on each board that has been driven. */
  private final Map<String, Map<String, Integer>> addresses = new HashMap<>();

  private @Nullable DriverContext hookup;
  private boolean searching;
  private boolean reset;
  private boolean ready;

  /**
   * Drives the named parts of a profile. Its other LEDs and buzzers are kept off, and the rest is
   * left alone, so that a display that is not needed need not be there.
   */
  public Peripherals(BoardConfig setup, Collection<String> needed, Listener listener) {
    scheduler = setup.scheduler();
    profile = setup.profile();
    gate = setup.gate();
    this.listener = listener;
    parts =
        profile.parts().stream()
            .filter(
                p -> needed.contains(p.name()) || p instanceof LedsSpec || p instanceof BuzzerSpec)
            .toList();
    controls =
        new InputState(
            presses -> {
              if (ready) {
                listener.pressed(presses);
              }
            });
    drivers = new Drivers(parts, scheduler, controls);
    link = new Link(scheduler, setup.route(), new LinkListener());
  }

  /** Starts connecting. If no first board proves usable, a {@link Problem} ends the run. */
  public void open() {
    link.open();
  }

  /** Returns a part, if the profile has it. */
  public <T> Optional<T> part(Part<T> part) {
    return Optional.ofNullable(drivers.face(part.name())).map(part.type()::cast);
  }

  /** Returns the board that the parts are set up on, if there is one now. */
  public Optional<DriverContext> hookup() {
    return Optional.ofNullable(hookup);
  }

  /** Returns the screens that the host must draw itself. */
  public List<PartState> hostScreens() {
    return drivers.all(HostScreen.class).stream().map(HostScreen::look).toList();
  }

  /** Calls back when the LEDs and buzzers have changed, unless the link is lost first. */
  public void whenLit(Consumer<Moment> call) {
    if (hookup != null) {
      hookup.connection().mark(call);
    }
  }

  /** Calls back when the displays have changed too, unless the link is lost first. */
  public void whenShown(Consumer<Moment> call) {
    Runnable chain = () -> whenLit(call);
    for (DisplayDriver display : drivers.all(DisplayDriver.class)) {
      Runnable rest = chain;
      chain = () -> display.whenSent(rest);
    }
    if (hookup != null) {
      chain.run();
    }
  }

  /** Returns the usual round trip. */
  public Duration lag() {
    return hookup == null ? Duration.ZERO : hookup.connection().roundTrips().median();
  }

  /** Has the displays rewritten in idle time. */
  public void refresh() {
    drivers.all(DisplayDriver.class).forEach(DisplayDriver::refresh);
  }

  /** Makes every part dark and silent. */
  public void blank() {
    drivers.all(Driver.class).forEach(Driver::blank);
  }

  /**
   * Puts the LEDs and buzzers out and closes the port. Closing would discard unsent bytes, so this
   * runs the scheduler until the board has confirmed; call it from outside any task.
   */
  public void close() {
    try {
      ready = false;
      if (hookup != null) {
        var confirmed = new AtomicBoolean();
        drivers.all(LedDriver.class).forEach(Driver::blank);
        drivers.all(BuzzerDriver.class).forEach(Driver::blank);
        hookup.connection().restate();
        whenLit(at -> confirmed.set(true));
        scheduler.runUntil(confirmed::get, FAREWELL);
      }
    } finally {
      link.close();
    }
  }

  private void admit(Connection candidate) {
    String identity = candidate.board().identity();
    Optional<String> misfit =
        ProfileChecks.misfit(profile, DriverContext.pinoutOf(candidate.board()));
    if (misfit.isPresent()) {
      refuse("The profile " + misfit.get());
    } else if (admitted.contains(identity)) {
      findDisplays(candidate);
    } else {
      gate.ask(
          identity,
          !admitted.isEmpty(),
          () -> {
            admitted.add(identity);
            findDisplays(candidate);
          });
    }
  }

  private void findDisplays(Connection to) {
    Map<String, Integer> known = addresses.get(to.board().identity());
    if (known != null) {
      if (!known.isEmpty()) {
        to.enableI2c();
      }
      attach(to, known);
      return;
    }
    searching = true;
    DisplayFinder.find(
        to,
        parts,
        found -> {
          searching = false;
          if (found.faults().isEmpty()) {
            addresses.put(to.board().identity(), found.addresses());
            gate.driving(to.board().identity());
            ProfileChecks.warnings(profile, DriverContext.pinoutOf(to.board()))
                .forEach(listener::warn);
            attach(to, found.addresses());
          } else {
            refuse(String.join("\n", found.faults()));
          }
        });
  }

  private void attach(Connection to, Map<String, Integer> found) {
    if (reset) {
      blank();
    }
    var attached = new DriverContext(to, DriverContext.pinoutOf(to.board()), found);
    hookup = attached;
    listener.settingUp();
    drivers.all(Driver.class).forEach(driver -> driver.attach(attached));
    to.pins().report();
    // A cable that drops out during the burst above takes this with it, which gives the loss away.
    to.confirm(() -> {});
    whenShown(at -> to.confirm(() -> becomeReady(attached)));
  }

  private void becomeReady(DriverContext attached) {
    boolean wasReset = reset;
    reset = false;
    ready = true;
    drivers.all(LedDriver.class).forEach(leds -> leds.reveal(attached));
    listener.ready(wasReset);
  }

  private void detach() {
    gate.withdraw();
    hookup = null;
    ready = false;
    searching = false;
    drivers.all(Driver.class).forEach(Driver::detach);
    controls.releaseAll();
  }

  /** A first board that will not do ends the run; a later one must not end the game. */
  private void refuse(String reason) {
    if (addresses.isEmpty()) {
      throw Problem.noBoard(reason);
    }
    listener.lost(reason);
  }

  private final class LinkListener implements Link.Listener {
    @Override
    public void connected(Connection fresh, boolean wasReset) {
      reset |= wasReset;
      admit(fresh);
    }

    @Override
    public void lost(Link.Loss loss) {
      boolean wasSearching = searching;
      detach();
      if (loss == Link.Loss.UNPLUGGED) {
        listener.lost("The board is unplugged. Plug it in again to go on.");
      } else if (wasSearching) {
        refuse(DisplayFinder.HUNG);
      } else {
        listener.lost(
            "The board is silent. If you pressed RESET, a new game is a few seconds away; if not, check the cable.");
      }
    }

    @Override
    public void stalled(Duration time) {
      listener.stalled(time);
    }

    @Override
    public void lostBytes() {
      if (ready) {
        refresh();
      } else if (hookup != null || searching) {
        // Which part of the set-up never arrived cannot be known.
        detach();
        link.startOver();
      }
    }
  }
}
