package arcade.games.blowthemine;

import static java.time.Duration.ofMillis;

import arcade.api.Leds;
import arcade.api.Player;
import arcade.api.Scores;
import arcade.api.Table;
import arcade.api.Timer;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Predicate;

/** What the field and the blast LEDs show, and the rhythms in which they blink. */
final class FieldLights {
  private static final Duration CURSOR_ON_DARK = ofMillis(300);
  private static final Duration CURSOR_ON_LIT = ofMillis(80);
  private static final Duration FLASH = ofMillis(100);
  private static final Duration WINK = ofMillis(250);

  private final Table table;
  private Timer blinking = () -> {};
  private boolean blinkIsOn;

  FieldLights(Table table) {
    this.table = table;
  }

  /** Lights the marks. The cursor blinks slowly on a dark LED, and flickers on a marked one. */
  void cursor(Spot cursor, Set<Spot> marks) {
    blink(marks, Set.of(cursor), marks.contains(cursor) ? CURSOR_ON_LIT : CURSOR_ON_DARK);
  }

  void flash() {
    blink(Set.of(), EnumSet.allOf(Spot.class), FLASH);
  }

  void steady(Set<Spot> spots) {
    blinking.cancel();
    draw(spots::contains);
  }

  void blasts(Scores hits) {
    for (Player player : Player.values()) {
      blastsOf(player).light(blast -> blast < hits.of(player));
    }
  }

  /** Lights a player's next blast for a moment. */
  void wink(Player player, Scores hits) {
    blastsOf(player).set(hits.of(player), true);
    table.after(WINK, () -> blasts(hits));
  }

  private Leds blastsOf(Player player) {
    return table.part(player.pick(BlowTheMine.BLASTS1, BlowTheMine.BLASTS2));
  }

  private void blink(Set<Spot> steady, Set<Spot> blinkers, Duration beat) {
    Runnable toggle =
        () -> {
          blinkIsOn = !blinkIsOn;
          draw(spot -> blinkers.contains(spot) ? blinkIsOn : steady.contains(spot));
        };
    blinking.cancel();
    blinkIsOn = false;
    toggle.run();
    blinking = table.every(beat, toggle);
  }

  private void draw(Predicate<Spot> lit) {
    table.part(BlowTheMine.FIELD).light(index -> lit.test(Spot.values()[index]));
  }
}
