package arcade.api;

import java.util.List;

public record About(String name, String summary, List<Part<?>> parts, List<Option> options) {
  public static About game(String name, String summary) { throw null; }
  public About withParts(Part<?>... needed) { throw null; }
  public About withOptions(Option... offered) { throw null; }
}
