package arcade.games.blowthemine;

import static java.time.Duration.ofSeconds;

import arcade.api.Bot;
import arcade.api.Control;
import arcade.api.Key;
import arcade.api.Table;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Two demo players. Like people, they have only the field to go by, so they choose at random. */
final class MineBot implements Bot {
  private static final Duration SAVOUR_A_WIN = ofSeconds(5);

  private final Supplier<Turns.View> field;
  private final boolean knob;
  private final Random random;
  private @Nullable Spot goal;
  private boolean savoured;

  private MineBot(Supplier<Turns.View> field, boolean knob, Random random) {
    this.field = field;
    this.knob = knob;
    this.random = random;
  }

  /** Each move waits out the lag, so that it is made in sight of the last one's effect. */
  static Bot bot(Supplier<Turns.View> field, Table table, Random random) {
    var bot = new MineBot(field, table.part(BlowTheMine.STICK).isKnob(), random);
    return bot.pausing(
        () -> bot.savoured ? SAVOUR_A_WIN : table.lag().plusMillis(random.nextInt(250, 450)));
  }

  @Override
  public void act(Hands hands) {
    Turns.View view = field.get();
    if (view.phase() == Turns.Phase.WON) {
      if (savoured) {
        hands.tap(BlowTheMine.buttonOf(view.player().other()));
      }
      savoured = !savoured;
    } else if (view.phase() == Turns.Phase.LAYING && view.marks().size() == BlowTheMine.MINES) {
      hands.tap(BlowTheMine.buttonOf(view.player()));
    } else if (view.phase() == Turns.Phase.TURNING_BACK) {
      hands.turn(BlowTheMine.STICK, -1);
    } else if (view.phase() == Turns.Phase.LAYING || view.phase() == Turns.Phase.GUESSING) {
      savoured = false;
      steer(view, hands);
    }
  }

  private void steer(Turns.View view, Hands hands) {
    if (goal == null || view.marks().contains(goal)) {
      List<Spot> free = Stream.of(Spot.values()).filter(s -> !view.marks().contains(s)).toList();
      goal = free.get(random.nextInt(free.size()));
    }
    Spot to = goal;
    if (view.cursor() == to) {
      goal = null;
      hands.tap(Control.of(BlowTheMine.STICK, Key.A));
    } else if (knob) {
      hands.turn(BlowTheMine.STICK, to.position());
    } else {
      hands.tap(Control.of(BlowTheMine.STICK, view.cursor().wayTo(to)));
    }
  }
}
