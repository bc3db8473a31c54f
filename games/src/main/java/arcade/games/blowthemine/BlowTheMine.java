package arcade.games.blowthemine;

import arcade.api.About;
import arcade.api.Buttons;
import arcade.api.Buzzer;
import arcade.api.Control;
import arcade.api.Game;
import arcade.api.Key;
import arcade.api.Leds;
import arcade.api.Option;
import arcade.api.Pad;
import arcade.api.Part;
import arcade.api.Play;
import arcade.api.Player;
import arcade.api.Table;

/** Blow the Mine: each player hides two mines, and the first to find both of the other's wins. */
public final class BlowTheMine implements Game {
  static final int MINES = 2;

  static final Part<Leds> FIELD = Part.leds("field", Spot.values().length);
  static final Part<Leds> BLASTS1 = Part.leds("blasts1", MINES);
  static final Part<Leds> BLASTS2 = Part.leds("blasts2", MINES);
  static final Part<Pad> STICK = Part.pad("stick", Key.A, Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT);
  static final Part<Buttons> DONE1 = Part.buttons("done1", 1);
  static final Part<Buttons> DONE2 = Part.buttons("done2", 1);
  static final Part<Buzzer> BUZZER = Part.buzzer("buzzer");

  static final Option PACE =
      Option.of("pace-ms", "time for which a hit or miss is shown", 1, 10_000).byDefault(700);

  @Override
  public About about() {
    return About.game("blow-the-mine", "Hide two mines, then find your opponent's first")
        .withParts(FIELD, BLASTS1, BLASTS2, STICK, DONE1, DONE2, BUZZER)
        .withOptions(PACE)
        .withOpponent();
  }

  @Override
  public Play start(Table table) {
    return new Turns(table);
  }

  static Control buttonOf(Player player) {
    return Control.of(player.pick(DONE1, DONE2), 0);
  }
}
