package arcade.host.play.games;

import arcade.api.Game;
import arcade.host.base.text.Problem;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Turns what a game throws into a message for its author. */
public final class GameFault {
  private GameFault() {}

  /** Makes a call into a game. Anything that it throws comes out as a {@link Problem}. */
  public static <T> T guard(Game game, Supplier<T> call) {
    try {
      return call.get();
    } catch (Problem ours) {
      throw ours;
    } catch (RuntimeException | Error thrown) {
      String place =
          Stream.of(thrown.getStackTrace())
              .filter(frame -> frame.getClassName().startsWith(game.getClass().getPackageName()))
              .filter(frame -> !frame.getClassName().matches("(java|arcade\\.(api|host))\\..*"))
              .findFirst()
              .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
              .orElse("");
      throw new Problem(
          Problem.Kind.FAULT_FOUND,
          String.format(
              "The game %s threw %s%s. That is a fault in the game: mend it there, or tell its"
                  + " author.",
              game.getClass().getName(), thrown, place));
    }
  }

  /** The same, for a call with no result. */
  public static void guardRun(Game game, Runnable call) {
    guard(
        game,
        () -> {
          call.run();
          return game;
        });
  }
}
