package arcade.api;

import java.util.Map;

public record Event(String name, Map<String, Object> fields) {
  public static Event named(String name) { throw null; }
  public Event with(String key, Object value) { throw null; }
  public Event with(Player player) { throw null; }
  public Event with(Scores scores) { throw null; }
  public Event with(Elapsed reaction) { throw null; }
}
