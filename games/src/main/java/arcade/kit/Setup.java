package arcade.kit;

import arcade.api.Game;
import arcade.api.Key;
import arcade.api.Option;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;

/** A table that is being laid for a test. Get one from {@link TestTable#of}. */
public final class Setup {
  final Game game;
  final Map<String, Integer> options = new HashMap<>();
  final Map<String, Set<Key>> padKeys = new HashMap<>();
  OptionalLong seed = OptionalLong.empty();
  Duration lag = Duration.ZERO;
  boolean largeScreen;

  Setup(Game game) {
    this.game = game;
  }

  /** Sets an option, as {@code --set} does. An unknown name or a value out of range is refused. */
  public Setup option(String name, int value) {
    List<Option> offered = game.about().options();
    Option option =
        offered.stream()
            .filter(each -> each.name().equals(name))
            .findFirst()
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "no option '%s'; the game has %s"
                            .formatted(name, offered.stream().map(Option::name).toList())));
    if (value < option.min() || value > option.max()) {
      throw new IllegalArgumentException(
          "%s is %d to %d, not %d".formatted(name, option.min(), option.max(), value));
    }
    options.put(name, value);
    return this;
  }

  /** Seeds the game's chance, as {@code --seed} does. Without it, the virtual time is the seed. */
  public Setup seed(long value) {
    seed = OptionalLong.of(value);
    return this;
  }

  /** Gives the link a round trip, half of it each way. Without it, there is no delay. */
  public Setup lag(Duration roundTrip) {
    lag = roundTrip;
    return this;
  }

  /** Gives screens 32 columns and 16 rows of text, in place of 21 and 8. */
  public Setup largeScreen() {
    largeScreen = true;
    return this;
  }

  /** Gives a pad only these keys, in place of all. */
  public Setup pad(String name, Key... keys) {
    padKeys.put(name, new TreeSet<>(List.of(keys)));
    return this;
  }

  /** Starts the game. */
  public TestTable start() {
    return new TestTable(this);
  }
}
