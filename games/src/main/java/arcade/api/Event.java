package arcade.api;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A line of the event log, which onlookers may see: keep secrets out of it.
 *
 * @param name the value of {@code event}
 * @param fields the other fields, in order; the host adds {@code time}
 */
public record Event(String name, Map<String, Object> fields) {
  /** Copies the fields. */
  public Event {
    fields = Collections.unmodifiableMap(new LinkedHashMap<>(fields));
  }

  /** An event with no fields yet. */
  public static Event named(String name) {
    return new Event(name, Map.of());
  }

  /** Returns this event with one more field: a string, number or boolean, or a list of those. */
  public Event with(String key, Object value) {
    var more = new LinkedHashMap<>(fields);
    more.put(key, value);
    return new Event(name, more);
  }

  /** Returns this event with the field {@code player}. */
  public Event with(Player player) {
    return with("player", player.number());
  }

  /** Returns this event with the field {@code scores}. */
  public Event with(Scores scores) {
    return with("scores", List.of(scores.one(), scores.two()));
  }

  /** Returns this event with the fields {@code reaction_ms} and {@code error_ms}. */
  public Event with(Elapsed reaction) {
    return with("reaction_ms", reaction.millis()).with("error_ms", reaction.errorMillis());
  }
}
