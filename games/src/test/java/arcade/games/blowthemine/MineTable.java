package arcade.games.blowthemine;

import static java.time.Duration.ofMillis;

import arcade.api.Key;
import arcade.kit.Setup;
import arcade.kit.TestTable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Blow the Mine's moves, with LEDs numbered as in its rules. */
final class MineTable {
  static final Duration PACE = ofMillis(700);

  final TestTable table;

  MineTable() {
    this(TestTable.of(new BlowTheMine()));
  }

  MineTable(Setup setup) {
    table = setup.start();
  }

  /** Tilts the joystick one way after another. */
  MineTable tilt(Key... keys) {
    List.of(keys).forEach(key -> table.press("stick", key));
    return this;
  }

  /** Steps right from LED 1, clicks, and steps back. */
  MineTable click(int... leds) {
    for (int led : leds) {
      IntStream.range(1, led).forEach(step -> tilt(Key.RIGHT));
      table.press("stick", Key.A);
      IntStream.range(1, led).forEach(step -> tilt(Key.LEFT));
    }
    return this;
  }

  MineTable button(int player) {
    table.press("done" + player, 0);
    return this;
  }

  /** Player 1 lays on 2 and 3, and player 2 on 3 and 6. */
  MineTable laid() {
    return click(2, 3).button(1).click(3, 6).button(2);
  }

  MineTable guess(int... leds) {
    for (int led : leds) {
      click(led);
      table.after(PACE);
    }
    return this;
  }

  /** Watches a part for a while, and returns the LEDs that stayed lit. */
  List<Integer> steady(String part) {
    List<List<Integer>> looks = watch(part);
    return looks.get(0).stream()
        .filter(led -> looks.stream().allMatch(l -> l.contains(led)))
        .toList();
  }

  /** Watches a part for a while, and returns the LEDs that changed. */
  List<Integer> blinking(String part) {
    List<List<Integer>> looks = watch(part);
    return IntStream.rangeClosed(1, 7)
        .filter(led -> looks.stream().map(l -> l.contains(led)).distinct().count() == 2)
        .boxed()
        .toList();
  }

  /** Returns what is lit at each hundredth of a second, for a third of one. */
  List<List<Integer>> watch(String part) {
    var looks = new ArrayList<List<Integer>>();
    while (looks.size() < 33) {
      looks.add(table.lit(part).stream().map(index -> index + 1).toList());
      table.after(ofMillis(10));
    }
    return looks;
  }
}
