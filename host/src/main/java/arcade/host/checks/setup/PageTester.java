package arcade.host.checks.setup;

import static java.time.Duration.ofSeconds;

import arcade.api.Control;
import arcade.host.hardware.diagnostics.Tester;
import arcade.host.hardware.profile.PartSpec;
import arcade.host.hardware.profile.PinUse;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * The person at the page, in a self-test. Each prompt turns green when it has been seen to hold.
 */
final class PageTester implements Tester {
  private static final String YES = "Yes";
  private static final String NONE_LIT = "None is lit";
  private static final String ANOTHER_TOO = "Another is lit too";

  private final Dialogue dialogue;
  private final Optional<Tester> standIn;
  private Runnable afterPrompt = () -> {};

  /** On the loopback a stand-in looks at the parts and presses them. */
  PageTester(Dialogue dialogue, Optional<Tester> standIn) {
    this.dialogue = dialogue;
    this.standIn = standIn;
  }

  /** Has an action run once what the last prompt has shown is known, which is before the next. */
  void beforeEachPrompt(Runnable action) {
    afterPrompt = action;
  }

  @Override
  public String introduction() {
    return "";
  }

  @Override
  public Answer confirm(String claim, PartSpec part, Evidence evidence) {
    afterPrompt.run();
    dialogue.say(SetupScreen.Tone.ASKING, claim);
    Answer answer =
        standIn
            .map(tester -> tester.confirm(claim, part, evidence))
            .orElseGet(() -> dialogue.ask("No", YES).equals(YES) ? Answer.YES : Answer.NO);
    dialogue.amend(answer == Answer.YES ? SetupScreen.Tone.GOOD : SetupScreen.Tone.BAD, claim);
    return answer;
  }

  @Override
  public Optional<PinUse> whichIsLit(PinUse driven, List<PinUse> others) {
    if (standIn.isPresent()) {
      return standIn.get().whichIsLit(driven, others);
    }
    dialogue.say(SetupScreen.Tone.PLAIN, "Which is lit instead?");
    String seen =
        dialogue.ask(
            Stream.concat(others.stream().map(PinUse::name), Stream.of(ANOTHER_TOO, NONE_LIT))
                .toArray(String[]::new));
    dialogue.amend(SetupScreen.Tone.PLAIN, "Lit instead: " + seen);
    return seen.equals(ANOTHER_TOO)
        ? Optional.of(driven)
        : others.stream().filter(led -> led.name().equals(seen)).findFirst();
  }

  @Override
  public void work(String request, Control control, BooleanSupplier noticed) {
    afterPrompt.run();
    dialogue.say(SetupScreen.Tone.ASKING, request);
    standIn.ifPresentOrElse(
        tester -> tester.work(request, control, noticed),
        () -> dialogue.ask(noticed, "Nothing happens"));
    dialogue.amend(noticed.getAsBoolean() ? SetupScreen.Tone.GOOD : SetupScreen.Tone.BAD, request);
  }

  @Override
  public Duration patience() {
    return standIn.map(Tester::patience).orElse(ofSeconds(10));
  }
}
