package arcade.host.play.games;

import arcade.host.base.text.Problem;
import java.util.stream.Stream;

/** What a game did wrong, in words for its author. */
public final class GameFault extends Problem {
  /** The name of every class loader that holds a user's game. */
  static final String USERS_LOADER = "game";

  /** Says what the class of this name did, and where. */
  GameFault(String game, String deed) {
    super(
        Kind.FAULT_FOUND,
        "The game %s %s. That is a fault in the game: mend it there, or tell its author."
            .formatted(game, deed));
  }

  /** Returns " at Snake.java:12" for the innermost line of a game's in a stack, if it has one. */
  public static String place(StackTraceElement[] stack) {
    return Stream.of(stack)
        .filter(
            frame ->
                USERS_LOADER.equals(frame.getClassLoaderName())
                    || frame.getClassName().matches("arcade\\.(games|examples)\\..*"))
        .findFirst()
        .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
        .orElse("");
  }
}
