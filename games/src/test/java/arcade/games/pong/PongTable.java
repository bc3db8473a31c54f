package arcade.games.pong;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Key;
import arcade.api.Screen.Box;
import arcade.kit.Setup;
import arcade.kit.TestTable;
import java.time.Duration;
import java.util.List;

/** Pong as its players see it. */
final class PongTable {
  static final Duration STEP = ofMillis(25);

  final TestTable table;

  PongTable(Setup setup) {
    table = setup.start().after(ofSeconds(1));
  }

  static Setup pong() {
    return TestTable.of(new Pong()).seed(3);
  }

  static PongTable twoPlayer(Setup setup) {
    return new PongTable(setup).keys(Key.DOWN, Key.A).inPlay();
  }

  static PongTable onePlayer(Setup setup) {
    return new PongTable(setup).keys(Key.A).inPlay();
  }

  private PongTable inPlay() {
    table.until(() -> !table.boxes().isEmpty());
    return this;
  }

  PongTable keys(Key... keys) {
    List.of(keys).forEach(key -> table.press("pad1", key));
    return this;
  }

  PongTable steps(int count) {
    table.after(STEP.multipliedBy(count));
    return this;
  }

  /** Leaves the paddles alone until someone scores. */
  PongTable missed() {
    int points = table.events("point").size();
    table.until(() -> table.events("point").size() > points);
    return this;
  }

  /** Keeps both paddles level with the ball until it has been hit this many times. */
  PongTable rally(int hits) {
    int beeps = table.tunes().size();
    while (table.tunes().size() < beeps + hits) {
      assertThat(table.now()).as("time without a hit").isLessThan(ofHours(1));
      follow("pad1", left());
      follow("pad2", right());
      steps(1);
    }
    return this;
  }

  private void follow(String pad, Box paddle) {
    int below = ball().y() + 2 - (paddle.y() + paddle.height() / 2);
    if (Math.abs(below) > 2) {
      table.press(pad, below < 0 ? Key.UP : Key.DOWN);
    }
  }

  List<Object> screens() {
    return table.events("screen").stream().map(event -> event.get("name")).toList();
  }

  Object screen() {
    return screens().get(screens().size() - 1);
  }

  String chosen() {
    return table.screenText().stream().filter(t -> t.startsWith(">")).findAny().get().substring(2);
  }

  Box ball() {
    return table.boxes().get(0);
  }

  Box left() {
    return table.boxes().get(1);
  }

  Box right() {
    return table.boxes().get(2);
  }
}
