package arcade.api;

import java.util.OptionalInt;

/**
 * A whole number that players can change with {@code --set NAME=VALUE}.
 *
 * @param name the key
 * @param meaning a few words for {@code arcade games}
 * @param min the lowest value allowed
 * @param max the highest value allowed
 * @param usual the value when it is not set; empty for an option that is off until set
 */
public record Option(String name, String meaning, int min, int max, OptionalInt usual) {
  /** An option that is off until it is set. Read it with {@link Table#optional}. */
  public static Option of(String name, String meaning, int min, int max) {
    return new Option(name, meaning, min, max, OptionalInt.empty());
  }

  /** Returns this option with a default. Read it with {@link Table#option}. */
  public Option byDefault(int value) {
    return new Option(name, meaning, min, max, OptionalInt.of(value));
  }
}
