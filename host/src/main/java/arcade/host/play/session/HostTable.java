package arcade.host.play.session;

import static java.util.Objects.requireNonNull;

import arcade.api.Control;
import arcade.api.Difficulty;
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
import arcade.runtime.AbsentParts;
import arcade.runtime.RandomNumbers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;

/** The table at which one game is played, from its start until RESET. */
final class HostTable implements Table {
  private final LoadedGame game;
  private final Players players;
  private final Scheduler scheduler;
  private final Peripherals peripherals;
  private final GameTimers timers;
  private final SessionListener listener;
  private final Function<Control, Optional<String>> labels;
  private final RandomNumbers numbers = new RandomNumbers(this::seed);
  private final List<Runnable> heldBack = new ArrayList<>();
  private boolean started;

  HostTable(
      LoadedGame game,
      Scheduler scheduler,
      Peripherals peripherals,
      GameTimers timers,
      SessionListener listener,
      Function<Control, Optional<String>> labels) {
    this.game = game;
    this.scheduler = scheduler;
    this.peripherals = peripherals;
    this.timers = timers;
    this.listener = listener;
    this.labels = labels;
    players = game.players();
    game.checks().reset();
    if (!(game.rules() instanceof Interlude)) {
      heldBack.add(() -> listener.logged(startEvent()));
    }
  }

  /** Logs {@code start}, and then whatever was said and logged while the first picture was sent. */
  void announce() {
    if (!started) {
      started = true;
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
    if (!game.about().parts().contains(part)) {
      throw new IllegalArgumentException("the part '" + part.name() + "' is not listed in about()");
    }
    return game.checks().wrap(part, peripherals.part(part).orElseGet(() -> AbsentParts.of(part)));
  }

  @Override
  public boolean has(Part<?> part) {
    return peripherals.part(part).isPresent();
  }

  @Override
  public OptionalInt optional(Option option) {
    return game.settings().value(option);
  }

  @Override
  public Random random() {
    // Random's first values barely differ between seeds that are close, so spread the seed first.
    return new Random(new SplittableRandom(seed()).nextLong());
  }

  @Override
  public int random(int bound) {
    return numbers.below(bound);
  }

  private long seed() {
    return game.settings().seed().orElseGet(scheduler::now);
  }

  @Override
  public int players() {
    return players.count(game.about());
  }

  @Override
  public String name(Player player) {
    return players.name(player);
  }

  @Override
  public Optional<Difficulty> opponent() {
    return players.opponent();
  }

  @Override
  public String label(Control control, String onABoard) {
    return labels.apply(control).orElse(onABoard);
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
    requireNonNull(text, "say(null)");
    onceAnnounced(() -> listener.said(text));
  }

  @Override
  public void show(Scores scores) {
    listener.scored(scores);
  }

  @Override
  public void show(String title, int score) {
    listener.tallied(title, score);
  }

  @Override
  public void log(Event event) {
    requireNonNull(event.name(), "an event needs a name");
    onceAnnounced(() -> listener.logged(event));
  }

  @Override
  public void win(Player winner) {
    log(withName(Event.named("win").with(winner), winner));
  }

  @Override
  public void finish(int score) {
    log(withName(Event.named("finish").with("score", score), Player.ONE));
  }

  @Override
  public void rematch() {
    log(startEvent());
  }

  private Event startEvent() {
    Event start = Event.named("start").with("game", game.about().name());
    if (!players.names().isEmpty()) {
      start = start.with("names", players.both().subList(0, players()));
    }
    return opponent().isEmpty()
        ? start
        : start.with("versus", opponent().get().name().toLowerCase(Locale.ROOT));
  }

  private Event withName(Event event, Player player) {
    return players.names().isEmpty() ? event : event.with("name", name(player));
  }
}
