package arcade.host.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** What version 0.1.0 read, wrote and sent. The fixtures are never edited to make a test pass. */
public final class Released {
  public static final Path FOLDER = Launched.ROOT.resolve("host/src/test/resources/released-0.1.0");

  private Released() {}

  /** Returns a fixture's JSON objects, one a line. */
  public static List<Map<String, Object>> lines(String file) {
    return Launched.readEvents(FOLDER.resolve(file));
  }

  /**
   * Returns whether today's JSON has all the fields of the released, each of the same type.
   *
   * @param fixed the fields whose values must be the same too
   */
  public static boolean isKeptBy(Object released, Object today, Predicate<Object> fixed) {
    if (released instanceof Map<?, ?> old) {
      return today instanceof Map<?, ?> now
          && old.keySet().stream()
              .allMatch(
                  key ->
                      fixed.test(key)
                          ? old.get(key).equals(now.get(key))
                          : isKeptBy(old.get(key), now.get(key), fixed));
    } else if (released instanceof List<?> old) {
      return today instanceof List<?> now
          && now.size() >= old.size()
          && IntStream.range(0, old.size()).allMatch(i -> isKeptBy(old.get(i), now.get(i), fixed));
    }
    return released.getClass().isInstance(today);
  }
}
