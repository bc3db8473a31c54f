package arcade.kit;

import static java.time.Duration.ofSeconds;

import arcade.api.Bot;
import arcade.api.Control;
import arcade.api.Event;
import arcade.api.Game;
import arcade.api.Key;
import arcade.api.Note;
import arcade.api.Play;
import arcade.api.Player;
import arcade.api.Scores;
import arcade.api.Screen;
import arcade.api.Timer;
import java.time.Duration;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/**
 * A game on a virtual clock, with fingers to press its buttons and eyes to see its parts.
 *
 * <pre>{@code
 * var table = TestTable.of(new FollowMe()).option("points", 1).start();
 * table.press("keys1", 0).until(() -> !table.lit("lights").isEmpty());
 * table.after(Duration.ofMillis(250)).press("keys2", table.lit("lights").get(0));
 * assert table.lcd().get(0).equals("Player 2 wins!");
 * }</pre>
 *
 * <p>The test stands at the board. With {@link Setup#lag}, its presses reach the game late, and it
 * sees the parts change late. Time passes only in {@link #after} and {@link #until}.
 */
public final class TestTable {
  private static final Duration PATIENCE = Duration.ofHours(1);
  private static final Duration TIME_TO_NOTICE_A_CUT = ofSeconds(1);

  private final Setup setup;
  private final Clock clock = new Clock();
  private final Board board;
  private final FakeTable table;
  private final Fingers fingers;
  private Play play = presses -> {};
  private Timer bot = () -> {};
  private Duration cutAt = Duration.ZERO;

  TestTable(Setup setup) {
    this.setup = setup;
    board = new Board(setup, clock);
    table = new FakeTable(setup, clock, board);
    fingers = new Fingers(clock, board, presses -> play.pressed(presses));
    reset();
  }

  /** Begins to lay a table for a game. End with {@link Setup#start}. */
  public static Setup of(Game game) {
    return new Setup(game);
  }

  /** Lets time pass. */
  public TestTable after(Duration time) {
    run(time, () -> false);
    return this;
  }

  /**
   * Lets time pass until something is so.
   *
   * @throws AssertionError if it is not so within a virtual hour
   */
  public TestTable until(BooleanSupplier condition) {
    run(PATIENCE, condition);
    if (!condition.getAsBoolean()) {
      throw new AssertionError("waited in vain; the game last said: " + said());
    }
    return this;
  }

  /** Presses one of a part's buttons, counted from 0, and lets go at once. */
  public TestTable press(String part, int button) {
    return press(new Control(part, button));
  }

  /** Presses a pad's key, and lets go at once. */
  public TestTable press(String pad, Key key) {
    return press(pad, key.ordinal());
  }

  /** Presses several controls in one instant, and lets go at once. */
  public TestTable press(Control... controls) {
    fingers.push(List.of(controls));
    List.of(controls).forEach(fingers::lift);
    return settled();
  }

  /** Presses a button and keeps it down. */
  public TestTable hold(String part, int button) {
    fingers.hold(new Control(part, button), true);
    return settled();
  }

  /** Presses a pad's key and keeps it down. */
  public TestTable hold(String pad, Key key) {
    return hold(pad, key.ordinal());
  }

  /** Lets go of a button. */
  public TestTable release(String part, int button) {
    fingers.hold(new Control(part, button), false);
    return settled();
  }

  /** Lets go of a pad's key. */
  public TestTable release(String pad, Key key) {
    return release(pad, key.ordinal());
  }

  /** Presses the board's RESET button, which starts a new game and sends the bot away. */
  public TestTable reset() {
    bot.cancel();
    table.cancelTimers();
    fingers.reconnect();
    board.send(board::clear);
    table.rematch();
    play = setup.game.start(table);
    return settled();
  }

  /**
   * Pulls the cable. Presses and releases go unheard, and nothing that waits for the board is
   * called. Other timers run for the second that the host may take to notice, and then time stands
   * still.
   */
  public TestTable cutLink() {
    board.linkIsCut = true;
    cutAt = clock.now();
    return this;
  }

  /** Plugs the cable back in, or ends a stall of the host: calls {@link Play#resumed}. */
  public TestTable resume() {
    fingers.reconnect();
    play.resumed();
    table.catchUp();
    return settled();
  }

  /** Lets the game's demo players play whenever time passes. */
  public TestTable letBotPlay() {
    bot.cancel();
    act(play.bot(table.random()));
    return settled();
  }

  /** Loses the first of every so many of the bot's taps, to see that it copes. */
  public TestTable loseOneTapIn(int count) {
    fingers.loseOneTapIn(count);
    return this;
  }

  /** Returns how much time has passed at this table. */
  public Duration now() {
    return clock.now();
  }

  /** Returns which of a part's LEDs are lit, counted from 0, lowest first. */
  public List<Integer> lit(String part) {
    BitSet lit = board.lit.get(part);
    if (lit == null) {
      throw new IllegalArgumentException(
          "no LEDs named '" + part + "'; the game has " + board.lit.keySet());
    }
    return lit.stream().boxed().toList();
  }

  /** Returns the two rows of the 16x2 LCD, without trailing spaces. */
  public List<String> lcd() {
    return board.lcd;
  }

  /** Returns the boxes on the screen, in the game's order. */
  public List<Screen.Box> boxes() {
    return board.boxes;
  }

  /** Returns the labels on the screen, in the game's order. */
  public List<Screen.Label> labels() {
    return board.labels;
  }

  /** Returns the text of each label on the screen. */
  public List<String> screenText() {
    return board.labels.stream().map(Screen.Label::text).toList();
  }

  /** Returns every tune that a buzzer has been given, oldest first. A beep is one note. */
  public List<List<Note>> tunes() {
    return List.copyOf(board.tunes);
  }

  /** Returns what the game last said to the players, or an empty string. */
  public String said() {
    return table.said.isEmpty() ? "" : table.said.get(table.said.size() - 1);
  }

  /** Returns all that the game has said to the players, oldest first. */
  public List<String> everythingSaid() {
    return List.copyOf(table.said);
  }

  /** Returns the scores that the game last showed. */
  public Scores scores() {
    return table.scores;
  }

  /** Returns the winner of each game so far. */
  public List<Player> winners() {
    return List.copyOf(table.winners);
  }

  /** Returns the event log, with its {@code start} and {@code win} events. */
  public List<Event> events() {
    return List.copyOf(table.events);
  }

  /** Returns the fields of each event of one name, oldest first. */
  public List<Map<String, Object>> events(String name) {
    return table.events.stream().filter(e -> e.name().equals(name)).map(Event::fields).toList();
  }

  /** Returns how many times the game has called {@link arcade.api.Table#quiet}. */
  public int quietMoments() {
    return table.quietMoments;
  }

  private void run(Duration time, BooleanSupplier enough) {
    Duration end = clock.now().plus(time);
    if (board.linkIsCut) {
      end = Collections.min(List.of(end, cutAt.plus(TIME_TO_NOTICE_A_CUT)));
    }
    while (clock.now().compareTo(end) < 0 && !enough.getAsBoolean()) {
      clock.stepToward(end);
    }
  }

  private TestTable settled() {
    clock.settle();
    return this;
  }

  private void act(Bot players) {
    players.act(fingers);
    bot = clock.after(Bot.PERIOD, () -> act(players));
  }
}
