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
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.UniqueElements;

class SecrecyTest {
  private static final List<Key> KEYS = List.of(Key.A, Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT);

  @Property(tries = 200, seed = "4")
  void noOrderOfInputsShowsAConfirmedMineEarly(
      @ForAll @Size(3) @UniqueElements List<@IntRange(min = 1, max = 7) Integer> leds,
      @ForAll Player owner,
      @ForAll long seed) {
    var random = new Random(seed);

    assertSecret(leds, owner, table -> {}, () -> anyInput(random));
  }

  @Property(tries = 50, seed = "6")
  void theBotsPlayAsIfTheyCouldNotSeeAConfirmedMine(
      @ForAll @Size(3) @UniqueElements List<@IntRange(min = 1, max = 7) Integer> leds,
      @ForAll Player owner,
      @ForAll @IntRange(max = 100_000) int seedingMicros) {
    assertSecret(
        leds,
        owner,
        table -> table.after(Duration.ofNanos(1000L * seedingMicros)).letBotPlay(),
        () -> table -> table.after(ofMillis(50)));
  }

  /**
   * Two tables differ only in one confirmed mine. Whatever is then done at both, they look the same
   * until that mine is guessed at, or the game ends.
   */
  private static void assertSecret(
      List<Integer> leds,
      Player owner,
      Consumer<TestTable> opening,
      Supplier<Consumer<TestTable>> inputs) {
    TestTable one = withMines(owner, leds.get(0), leds.get(1));
    TestTable other = withMines(owner, leds.get(0), leds.get(2));
    List.of(one, other).forEach(opening);

    while (one.winners().isEmpty() && !hasGuessed(one, owner.other(), leds.subList(1, 3))) {
      assertThat(allThatShows(one)).isEqualTo(allThatShows(other));
      assertThat(one.now()).as("time without an end").isLessThan(Duration.ofHours(1));
      List.of(one, other).forEach(inputs.get());
    }
    assertThat(other.events("guess")).hasSameSizeAs(one.events("guess"));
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
