package arcade.api;

import java.util.List;

/**
 * What the host must know of a game before it starts one.
 *
 * @param name what follows {@code arcade play}: lower-case words joined by hyphens
 * @param summary one line for {@code arcade games}
 * @param parts the parts that a profile must provide
 * @param options what {@code --set} may change
 */
public record About(String name, String summary, List<Part<?>> parts, List<Option> options) {
  /** Checks the name, and copies the lists. */
  public About {
    if (!name.matches("[a-z0-9]+(-[a-z0-9]+)*")) {
      throw new IllegalArgumentException(
          "a game's name is lower-case words joined by hyphens, not '" + name + "'");
    }
    parts = List.copyOf(parts);
    options = List.copyOf(options);
  }

  /** Describes a game with no parts or options yet. */
  public static About game(String name, String summary) {
    return new About(name, summary, List.of(), List.of());
  }

  /** Returns this description with these as its parts. */
  public About withParts(Part<?>... needed) {
    return new About(name, summary, List.of(needed), options);
  }

  /** Returns this description with these as its options. */
  public About withOptions(Option... offered) {
    return new About(name, summary, parts, List.of(offered));
  }
}
