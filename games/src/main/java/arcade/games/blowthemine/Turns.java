package arcade.games.blowthemine;

import static java.time.Duration.ofMillis;

import arcade.api.Bot;
import arcade.api.Event;
import arcade.api.Key;
import arcade.api.Note;
import arcade.api.Pad;
import arcade.api.Play;
import arcade.api.Player;
import arcade.api.Presses;
import arcade.api.Scores;
import arcade.api.Table;
import arcade.api.Timer;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/**
 * Games of Blow the Mine, one rematch after another. Onlookers read all that is said and logged, so
 * only a guess may name an LED.
 */
final class Turns implements Play {
  private static final Duration REPEAT = ofMillis(500);

  enum Phase {
    LAYING,
    GUESSING,
    VERDICT,
    WON
  }

  /**
   * What the player at the joystick can see.
   *
   * @param phase what is going on
   * @param player whose set-up or turn it is
   * @param cursor where the cursor is
   * @param marks the mines that they are laying, or their earlier guesses
   */
  record View(Phase phase, Player player, Spot cursor, Set<Spot> marks) {}

  private record Side(Set<Spot> mines, Set<Spot> guesses) {
    Side() {
      this(EnumSet.noneOf(Spot.class), EnumSet.noneOf(Spot.class));
    }
  }

  private final Table table;
  private final Pad stick;
  private final FieldLights lights;

  private Side one = new Side();
  private Side two = new Side();
  private Scores hits = Scores.NIL;
  private Player firstToGuess = Player.ONE;
  private Phase phase = Phase.LAYING;
  private Player player = Player.ONE;
  private Spot cursor = Spot.ONE;
  private Timer repeat = () -> {};

  Turns(Table table) {
    this.table = table;
    stick = table.part(BlowTheMine.STICK);
    lights = new FieldLights(table);
    table.show(hits);
    beginLaying(Player.ONE);
  }

  @Override
  public void pressed(Presses presses) {
    if (phase == Phase.LAYING && pressedButton(presses, player)) {
      confirm();
    } else if (phase == Phase.LAYING || phase == Phase.GUESSING) {
      steer(presses.keys(BlowTheMine.STICK));
    } else if (phase == Phase.WON
        && (pressedButton(presses, Player.ONE) || pressedButton(presses, Player.TWO))) {
      rematch();
    }
  }

  @Override
  public void resumed() {
    repeat.cancel();
  }

  @Override
  public Bot bot(Random random) {
    return MineBot.bot(() -> new View(phase, player, cursor, Set.copyOf(marks())), table, random);
  }

  private static boolean pressedButton(Presses presses, Player owner) {
    return presses.controls().contains(BlowTheMine.buttonOf(owner));
  }

  private Side side(Player whose) {
    return whose.pick(one, two);
  }

  private Set<Spot> marks() {
    return phase == Phase.LAYING ? side(player).mines() : side(player).guesses();
  }

  private void enter(Phase next) {
    table.cancelTimers();
    phase = next;
    lights.blasts(hits);
  }

  private void handOver(Phase next, Player to) {
    enter(next);
    player = to;
    cursor = Spot.ONE;
    lights.cursor(cursor, marks());
    lights.wink(player, hits);
  }

  private void steer(List<Key> keys) {
    if (keys.contains(Key.A)) {
      repeat.cancel();
      if (phase == Phase.LAYING) {
        layOrLift();
      } else {
        guess();
      }
    } else if (!stick.held(Key.A)) {
      keys.stream().filter(Key::isDirection).findFirst().ifPresent(this::step);
    }
  }

  private void step(Key direction) {
    cursor = cursor.toward(direction);
    lights.cursor(cursor, marks());
    repeat.cancel();
    repeat =
        table.deadline(
            REPEAT,
            () -> {
              if (stick.held(direction)) {
                step(direction);
              }
            });
  }

  private void beginLaying(Player layer) {
    handOver(Phase.LAYING, layer);
    table.say(
        layer
            + ", lay two mines while "
            + layer.other()
            + " looks away.\nTilt the joystick to move, and click it to lay a mine.");
  }

  private void layOrLift() {
    Set<Spot> mines = marks();
    if (mines.contains(cursor)) {
      mines.remove(cursor);
    } else if (mines.size() < BlowTheMine.MINES) {
      mines.add(cursor);
    } else {
      table.say(player + ", two mines is all. Click one to take it back, or press your button.");
      return;
    }
    lights.cursor(cursor, mines);
    table.say(
        switch (mines.size()) {
          case 0 -> player + ", lay two mines.";
          case 1 -> player + ", lay one more mine.";
          default -> player + ", press your button to hide your mines.";
        });
  }

  private void confirm() {
    if (marks().size() != BlowTheMine.MINES) {
      table.say(player + ", lay both mines before you press your button.");
    } else if (player == Player.ONE) {
      beginLaying(Player.TWO);
    } else {
      beginTurn(firstToGuess);
    }
  }

  private void beginTurn(Player guesser) {
    handOver(Phase.GUESSING, guesser);
    table.say(guesser + ", your turn: click where you think a mine is.");
  }

  private void guess() {
    if (!side(player).guesses().add(cursor)) {
      table.say(player + ", you have tried that one. Pick another.");
      return;
    }
    boolean hit = side(player.other()).mines().contains(cursor);
    hits = hits.plus(player, hit ? 1 : 0);
    enter(Phase.VERDICT);
    table.log(Event.named("guess").with(player).with("led", cursor.number()).with("hit", hit));
    if (hit) {
      lights.flash();
      table.show(hits);
      table.say("Boom! " + player + " hits a mine.");
    } else {
      lights.steady(Set.of(cursor));
      table.say(player + " misses.");
    }
    table.quiet();
    table.after(ofMillis(table.option(BlowTheMine.PACE)), this::endTurn);
  }

  private void endTurn() {
    if (hits.of(player) < BlowTheMine.MINES) {
      beginTurn(player.other());
      return;
    }
    enter(Phase.WON);
    lights.steady(side(player).mines());
    table.part(BlowTheMine.BUZZER).play(Note.FANFARE);
    table.say(player + " wins! The field shows their mines.\nPress either button for a rematch.");
    table.win(player);
  }

  private void rematch() {
    one = new Side();
    two = new Side();
    hits = Scores.NIL;
    firstToGuess = firstToGuess.other();
    table.part(BlowTheMine.BUZZER).play(List.of());
    table.rematch();
    table.show(hits);
    beginLaying(Player.ONE);
  }
}
