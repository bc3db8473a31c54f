package arcade.games.followme;

import arcade.api.About;
import arcade.api.Buttons;
import arcade.api.Buzzer;
import arcade.api.Game;
import arcade.api.Lcd;
import arcade.api.Leds;
import arcade.api.Option;
import arcade.api.Part;
import arcade.api.Play;
import arcade.api.Player;
import arcade.api.Table;

/** Follow Me: one of two to four LEDs lights, and the first to press its button scores. */
public final class FollowMe implements Game {
  static final Part<Leds> LIGHTS = Part.leds("lights", 2, 4);
  static final Part<Buttons> KEYS1 = Part.buttons("keys1", LIGHTS);
  static final Part<Buttons> KEYS2 = Part.buttons("keys2", LIGHTS);
  static final Part<Lcd> LCD = Part.lcd("lcd");
  static final Part<Buzzer> BUZZER = Part.optionalBuzzer("buzzer");

  static final Option POINTS = Option.of("points", "points to win", 1, 99).byDefault(10);
  static final Option PACE =
      Option.of("pace-ms", "time between Ready, Set and Go", 1, 10_000).byDefault(700);
  static final Option ANSWER =
      Option.of("answer-ms", "time to press once the LED is lit", 50, 60_000).byDefault(3000);
  static final Option LOSE_AT =
      Option.of("lose-at", "a player who sinks to this score loses", -99, -1);
  static final Option SURPRISE =
      Option.of("surprise-ms", "longest random wait after Go", 0, 10_000).byDefault(0);

  @Override
  public About about() {
    return About.game("follow-me", "An LED lights: be the first to press its button")
        .withParts(LIGHTS, KEYS1, KEYS2, LCD, BUZZER)
        .withOptions(POINTS, PACE, ANSWER, LOSE_AT, SURPRISE)
        .withOpponent();
  }

  @Override
  public Play start(Table table) {
    return new Rounds(table);
  }

  static Part<Buttons> keysOf(Player player) {
    return player.pick(KEYS1, KEYS2);
  }
}
