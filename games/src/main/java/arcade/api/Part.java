package arcade.api;

import java.util.Set;

/**
 * A part that a game needs, by the name that it has in a profile. Declare it as a constant, list it
 * in {@link About}, and get the thing itself from {@link Table#part}.
 *
 * @param <T> the interface through which the game uses the part
 * @param name the part's name in a profile
 * @param type that interface
 * @param count how many LEDs or buttons; 0 for other parts
 * @param keys the keys that a pad must have; empty for other parts
 * @param required false if the game also plays without it
 */
public record Part<T>(String name, Class<T> type, int count, Set<Key> keys, boolean required) {
  /** Exactly this many LEDs. */
  public static Part<Leds> leds(String name, int count) {
    return new Part<>(name, Leds.class, count, Set.of(), true);
  }

  /** Exactly this many push buttons. */
  public static Part<Buttons> buttons(String name, int count) {
    return new Part<>(name, Buttons.class, count, Set.of(), true);
  }

  /** Any pad or joystick that has at least these keys. A joystick's click is {@link Key#A}. */
  public static Part<Pad> pad(String name, Key... keys) {
    return new Part<>(name, Pad.class, 0, Set.of(keys), true);
  }

  /** A buzzer that the game also plays without: where the profile has none, it is silent. */
  public static Part<Buzzer> optionalBuzzer(String name) {
    return new Part<>(name, Buzzer.class, 0, Set.of(), false);
  }

  /** A buzzer that the profile must have. */
  public static Part<Buzzer> buzzer(String name) {
    return new Part<>(name, Buzzer.class, 0, Set.of(), true);
  }

  /** A character display of at least 16 columns and 2 rows. */
  public static Part<Lcd> lcd(String name) {
    return new Part<>(name, Lcd.class, 0, Set.of(), true);
  }

  /** A graphic display. */
  public static Part<Screen> screen(String name) {
    return new Part<>(name, Screen.class, 0, Set.of(), true);
  }
}
