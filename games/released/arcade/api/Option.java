package arcade.api;

import java.util.OptionalInt;

public record Option(String name, String meaning, int min, int max, OptionalInt usual) {
  public static Option of(String name, String meaning, int min, int max) { throw null; }
  public Option byDefault(int value) { throw null; }
}
