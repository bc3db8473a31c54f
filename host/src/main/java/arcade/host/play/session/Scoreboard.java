package arcade.host.play.session;

import arcade.api.About;
import arcade.api.Event;
import arcade.api.Scores;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The latest of all that a listener is told, for views that draw it in their own time. */
public final class Scoreboard implements SessionListener {
  private String message = "";
  private @Nullable Scores scores;
  private boolean won;
  private String pause = "";
  private final Set<String> warnings = new LinkedHashSet<>();

  /**
   * The scoreboard at one instant.
   *
   * @param message what the players should do next
   * @param scores the scores, if the game shows any
   * @param won whether the game has been won, and no other begun
   * @param pause why play is held up; empty if it is not
   * @param warnings what is amiss
   */
  public record Status(
      String message, Optional<Scores> scores, boolean won, String pause, List<String> warnings) {}

  public Status status() {
    return new Status(message, Optional.ofNullable(scores), won, pause, List.copyOf(warnings));
  }

  @Override
  public void gameChanged(About game) {
    cleared();
  }

  @Override
  public void cleared() {
    message = "";
    scores = null;
    won = false;
  }

  @Override
  public void said(String text) {
    message = text;
  }

  @Override
  public void scored(Scores latest) {
    scores = latest;
  }

  @Override
  public void logged(Event event) {
    won = event.name().equals("win") || (won && !event.name().equals("start"));
  }

  @Override
  public void paused(String reason) {
    pause = reason;
  }

  @Override
  public void warned(String warning) {
    warnings.add(warning);
  }
}
