package arcade.host.checks.setup;

import java.util.List;

/**
 * What the guide has to say at one moment.
 *
 * @param lines each prompt or finding, in order
 * @param buttons what the person can answer, the likeliest last
 * @param step the step of the build that is lit up in the picture, or else how many are done
 * @param lit whether that step is the one to do now
 */
public record SetupScreen(
    String title, List<Line> lines, List<String> buttons, int step, boolean lit) {
  /** How a line is to look. */
  public enum Tone {
    PLAIN,
    ASKING,
    GOOD,
    BAD
  }

  /** A sentence or two. */
  public record Line(Tone tone, String text) {}
}
