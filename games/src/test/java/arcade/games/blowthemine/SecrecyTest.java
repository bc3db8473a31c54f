package arcade.games.blowthemine;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Control;
import arcade.api.Key;
import arcade.api.Player;
import arcade.kit.TestTable;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.UniqueElements;

class SecrecyTest {
  private static final List<Key> KEYS = List.of(Key.A, Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT);

  /**
   * Two tables differ only in one confirmed mine. Whatever is then done at both, they look the same
   * until that mine is guessed at, or the game ends.
   */
  @Property(tries = 200, seed = "4")
  void noOrderOfInputsShowsAConfirmedMineEarly(
      @ForAll @Size(3) @UniqueElements List<@IntRange(min = 1, max = 7) Integer> leds,
      @ForAll Player owner,
      @ForAll long seed) {
    TestTable one = withMines(owner, leds.get(0), leds.get(1));
    TestTable other = withMines(owner, leds.get(0), leds.get(2));
    var random = new Random(seed);

    for (int move = 0; move < 300; move++) {
      Consumer<TestTable> input = anyInput(random);
      input.accept(one);
      input.accept(other);
      if (!one.winners().isEmpty() || hasGuessed(one, owner.other(), leds.subList(1, 3))) {
        return;
      }
      assertThat(allThatShows(one)).isEqualTo(allThatShows(other));
    }
  }

  private static TestTable withMines(Player owner, int first, int second) {
    var game = new MineTable();
    if (owner == Player.TWO) {
      game.click(2, 5).button(1);
    }
    return game.click(first, second).button(owner.number()).table;
  }

  private static Consumer<TestTable> anyInput(Random random) {
    Key key = KEYS.get(random.nextInt(KEYS.size()));
    String button = random.nextBoolean() ? "done1" : "done2";
    Duration time = ofMillis(random.nextInt(600));
    return switch (random.nextInt(10)) {
      case 0 -> table -> table.press(button, 0);
      case 1 -> table -> table.hold("stick", key).after(time).release("stick", key);
      case 2 -> table -> table.cutLink().after(time).resume();
      case 3 -> table -> table.press(new Control(button, 0), Control.of(BlowTheMine.STICK, key));
      case 4, 5 -> table -> table.after(time);
      default -> table -> table.press("stick", key);
    };
  }

  private static boolean hasGuessed(TestTable table, Player player, List<Integer> leds) {
    return table.events("guess").stream()
        .anyMatch(g -> g.get("player").equals(player.number()) && leds.contains(g.get("led")));
  }

  private static List<Object> allThatShows(TestTable table) {
    return List.of(
        table.lit("field"),
        table.lit("blasts1"),
        table.lit("blasts2"),
        table.tunes(),
        table.scores(),
        table.everythingSaid(),
        table.events());
  }
}
