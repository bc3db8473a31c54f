package arcade.host.checks.setup;

import arcade.host.hardware.diagnostics.BlockingWait;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** The screen that is up, and the answer to it. It lives on the scheduler. */
public final class Dialogue {
  private final BlockingWait waits;
  private SetupScreen screen = new SetupScreen("", List.of(), List.of(), 0, false);
  private int serial;
  private String answer = "";

  Dialogue(BlockingWait waits) {
    this.waits = waits;
  }

  public SetupScreen screen() {
    return screen;
  }

  /**
   * Returns a number that changes with the question, so that a late answer is not taken for the
   * next.
   */
  public int serial() {
    return serial;
  }

  /** Takes a button's words, if they answer the question that is up. */
  public void answer(int question, String button) {
    if (question == serial && screen.buttons().contains(button)) {
      answer = button;
    }
  }

  void begin(String title, int step, boolean lit) {
    screen = new SetupScreen(title, List.of(), List.of(), step, lit);
  }

  void say(SetupScreen.Tone tone, String text) {
    show(
        Stream.concat(screen.lines().stream(), Stream.of(new SetupScreen.Line(tone, text.strip())))
            .toList(),
        List.of());
  }

  /** Gives the last line another tone, and other words. */
  void amend(SetupScreen.Tone tone, String text) {
    show(screen.lines().subList(0, Math.max(0, screen.lines().size() - 1)), List.of());
    say(tone, text);
  }

  /** Waits for one of some buttons; or for a condition, and then returns no words. */
  String ask(BooleanSupplier until, String... buttons) {
    serial++;
    answer = "";
    show(screen.lines(), List.of(buttons));
    waits.until(() -> !answer.isEmpty() || until.getAsBoolean());
    show(screen.lines(), List.of());
    return answer;
  }

  String ask(String... buttons) {
    return ask(() -> false, buttons);
  }

  private void show(List<SetupScreen.Line> lines, List<String> buttons) {
    screen = new SetupScreen(screen.title(), lines, buttons, screen.step(), screen.lit());
  }
}
