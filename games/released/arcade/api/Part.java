package arcade.api;

import java.util.Set;

public record Part<T>(String name, Class<T> type, int count, Set<Key> keys, boolean required) {
  public static Part<Leds> leds(String name, int count) { throw null; }
  public static Part<Buttons> buttons(String name, int count) { throw null; }
  public static Part<Pad> pad(String name, Key... keys) { throw null; }
  public static Part<Buzzer> optionalBuzzer(String name) { throw null; }
  public static Part<Buzzer> buzzer(String name) { throw null; }
  public static Part<Lcd> lcd(String name) { throw null; }
  public static Part<Screen> screen(String name) { throw null; }
}
