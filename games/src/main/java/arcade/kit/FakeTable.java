package arcade.kit;

import arcade.api.About;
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
import arcade.runtime.CheckedParts;
import arcade.runtime.RandomNumbers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The game's side of a {@link TestTable}: it keeps the timers, and notes what the game tells it.
 */
final class FakeTable implements Table {
  final List<Event> events = new ArrayList<>();
  final List<String> said = new ArrayList<>();
  final List<Player> winners = new ArrayList<>();
  final List<String> warnings = new ArrayList<>();
  Scores scores = Scores.NIL;
  int score;
  int quietMoments;

  private final Setup setup;
  private final VirtualClock clock;
  private final FakeParts board;
  private final Set<Wait> waits = new HashSet<>();
  private final List<Wait> heldBack = new ArrayList<>();
  private final CheckedParts checked = new CheckedParts(this::warn);
  private RandomNumbers numbers = new RandomNumbers(this::seed);

  FakeTable(Setup setup, VirtualClock clock, FakeParts board) {
    this.setup = setup;
    this.clock = clock;
    this.board = board;
  }

  /** Clears the table for the game that follows a RESET. */
  void reset() {
    cancelTimers();
    numbers = new RandomNumbers(this::seed);
    checked.reset();
    scores = Scores.NIL;
    score = 0;
    rematch();
  }

  private void warn(String warning) {
    warnings.add(warning);
    System.err.println("warning: " + warning);
  }

  /** Makes the calls that were waiting for the board while the link was cut. */
  void catchUp() {
    heldBack.stream().filter(waits::contains).forEach(wait -> wait.setFor(setup.lag));
    heldBack.clear();
  }

  @Override
  public <T> T part(Part<T> part) {
    return checked.wrap(part, board.part(part));
  }

  @Override
  public boolean has(Part<?> part) {
    return !setup.absent.contains(part.name());
  }

  @Override
  public OptionalInt optional(Option option) {
    Integer value = setup.options.get(option.name());
    return value == null ? option.usual() : OptionalInt.of(value);
  }

  @Override
  public Random random() {
    return new Random(seed());
  }

  @Override
  public int random(int bound) {
    return numbers.below(bound);
  }

  private long seed() {
    return setup.seed.orElse(clock.now().toNanos());
  }

  @Override
  public int players() {
    About about = setup.game.about();
    boolean alone = setup.names.size() == 1 && setup.opponent.isEmpty();
    return alone ? about.fewestPlayers() : about.mostPlayers();
  }

  @Override
  public String name(Player player) {
    if (player == Player.TWO && setup.opponent.isPresent()) {
      return "Computer";
    }
    return player.ordinal() < setup.names.size()
        ? setup.names.get(player.ordinal())
        : player.toString();
  }

  @Override
  public Optional<Difficulty> opponent() {
    return setup.opponent;
  }

  @Override
  public String label(Control control, String onABoard) {
    return setup.labels.getOrDefault(control, onABoard);
  }

  @Override
  public Timer after(Duration delay, Runnable call) {
    return new Wait(call, false, Duration.ZERO).setFor(delay);
  }

  @Override
  public Timer every(Duration period, Runnable call) {
    if (period.compareTo(Duration.ZERO) <= 0) {
      throw new IllegalArgumentException("a period must be longer than zero, not " + period);
    }
    return new Wait(call, false, period).setFor(period);
  }

  @Override
  public Timer deadline(Duration delay, Runnable call) {
    return new Wait(call, true, Duration.ZERO).setFor(Collections.max(List.of(delay, setup.lag)));
  }

  @Override
  public Timer whenLit(Consumer<Moment> call) {
    return deadline(
        Duration.ZERO,
        () -> call.accept(new Moment(clock.now().minus(setup.lag.dividedBy(2)).toNanos(), 0)));
  }

  @Override
  public Timer whenShown(Consumer<Moment> call) {
    return whenLit(call);
  }

  @Override
  public void cancelTimers() {
    List.copyOf(waits).forEach(Wait::cancel);
  }

  @Override
  public Duration lag() {
    return setup.lag;
  }

  @Override
  public void quiet() {
    quietMoments++;
  }

  @Override
  public void say(String text) {
    said.add(text);
  }

  @Override
  public void show(Scores shown) {
    scores = shown;
  }

  @Override
  public void show(String title, int shown) {
    score = shown;
  }

  @Override
  public void log(Event event) {
    events.add(event);
  }

  @Override
  public void win(Player winner) {
    winners.add(winner);
    log(Event.named("win").with(winner));
  }

  @Override
  public void rematch() {
    log(Event.named("start").with("game", setup.game.about().name()));
  }

  private final class Wait implements Timer {
    private final Runnable call;
    private final boolean needsTheBoard;
    private final Duration period;
    private Timer onTheClock = () -> {};

    Wait(Runnable call, boolean needsTheBoard, Duration period) {
      this.call = call;
      this.needsTheBoard = needsTheBoard;
      this.period = period;
    }

    Wait setFor(Duration delay) {
      waits.add(this);
      onTheClock = clock.after(delay, this::fire);
      return this;
    }

    private void fire() {
      if (needsTheBoard && board.linkIsCut) {
        heldBack.add(this);
        return;
      }
      waits.remove(this);
      if (!period.isZero()) {
        setFor(period);
      }
      call.run();
    }

    @Override
    public void cancel() {
      waits.remove(this);
      onTheClock.cancel();
    }
  }
}
