package arcade.host.play.session;

import arcade.api.About;
import arcade.api.Buzzer;
import arcade.api.Event;
import arcade.api.Moment;
import arcade.api.Option;
import arcade.api.Part;
import arcade.api.Player;
import arcade.api.Scores;
import arcade.api.Table;
import arcade.api.Timer;
import arcade.host.base.time.Scheduler;
import arcade.host.hardware.drivers.Peripherals;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** The table at which one game is played, from its start until RESET. */
final class HostTable implements Table {
  private final About about;
  private final Settings settings;
  private final Scheduler scheduler;
  private final Peripherals peripherals;
  private final GameTimers timers;
  private final SessionListener listener;
  private final List<Runnable> heldBack = new ArrayList<>();
  private boolean started;

  HostTable(
      About about,
      Settings settings,
      Scheduler scheduler,
      Peripherals peripherals,
      GameTimers timers,
      SessionListener listener) {
    this.about = about;
    this.settings = settings;
    this.scheduler = scheduler;
    this.peripherals = peripherals;
    this.timers = timers;
    this.listener = listener;
  }

  /** Logs {@code start}, and then whatever was said and logged while the first picture was sent. */
  void announce() {
    if (!started) {
      started = true;
      rematch();
      heldBack.forEach(Runnable::run);
      heldBack.clear();
    }
  }

  /** Presses count only from then on, so nothing may invite one sooner. */
  void onceAnnounced(Runnable news) {
    if (started) {
      news.run();
    } else {
      heldBack.add(news);
    }
  }

  boolean isAnnounced() {
    return started;
  }

  @Override
  public <T> T part(Part<T> part) {
    if (!about.parts().contains(part)) {
      throw new IllegalArgumentException("the part '" + part.name() + "' is not listed in about()");
    }
    Buzzer absent = tune -> {};
    return peripherals.part(part).orElseGet(() -> part.type().cast(absent));
  }

  @Override
  public OptionalInt optional(Option option) {
    return settings.value(option);
  }

  @Override
  public Random random() {
    // Random's first values barely differ between seeds that are close, so spread the seed first.
    long seed = settings.seed().orElseGet(scheduler::now);
    return new Random(new SplittableRandom(seed).nextLong());
  }

  @Override
  public Timer after(Duration delay, Runnable call) {
    return timers.after(delay, call);
  }

  @Override
  public Timer every(Duration period, Runnable call) {
    return timers.every(period, call);
  }

  @Override
  public Timer deadline(Duration delay, Runnable call) {
    return timers.deadline(delay, call);
  }

  @Override
  public Timer whenLit(Consumer<Moment> call) {
    return timers.whenLit(call);
  }

  @Override
  public Timer whenShown(Consumer<Moment> call) {
    return timers.whenShown(call);
  }

  @Override
  public void cancelTimers() {
    timers.cancelAll();
  }

  @Override
  public Duration lag() {
    return peripherals.lag();
  }

  @Override
  public void quiet() {
    peripherals.refresh();
  }

  @Override
  public void say(String text) {
    onceAnnounced(() -> listener.said(text));
  }

  @Override
  public void show(Scores scores) {
    listener.scored(scores);
  }

  @Override
  public void log(Event event) {
    onceAnnounced(() -> listener.logged(event));
  }

  @Override
  public void win(Player winner) {
    log(Event.named("win").with(winner));
  }

  @Override
  public void rematch() {
    log(Event.named("start").with("game", about.name()));
  }
}
