package arcade.runtime;

import java.lang.StackWalker.StackFrame;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Tells a game's author of a call that cannot do what it asks, once for each fault on each line.
 */
final class GameWarnings {
  /** What may stand between a game and a part. The host's guard adds a proxy and reflection. */
  private static final Pattern BETWEEN =
      Pattern.compile("(java|jdk|arcade\\.(api|runtime|host))\\..*");

  private final Consumer<String> listener;
  private final Set<String> given = new HashSet<>();

  GameWarnings(Consumer<String> listener) {
    this.listener = listener;
  }

  /**
   * Reports a fault of the game's current call.
   *
   * @param fault what stays the same when the message's details change
   */
  void warn(String fault, String message) {
    String place =
        StackWalker.getInstance()
            .walk(frames -> frames.filter(GameWarnings::isTheGames).findFirst())
            .map(frame -> frame.getFileName() + ":" + frame.getLineNumber() + ": ")
            .orElse("");
    if (given.add(place + fault)) {
      listener.accept(place + message);
    }
  }

  private static boolean isTheGames(StackFrame frame) {
    return !BETWEEN.matcher(frame.getClassName()).matches();
  }
}
