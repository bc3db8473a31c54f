package arcade.host.checks;

import arcade.api.Control;
import arcade.host.hardware.profile.PartSpec;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Someone with no terminal, or a script: they can follow prompts, but cannot answer questions. */
public final class PromptOnlyTester extends Tester {
  private static final Duration LOOK = Duration.ofMillis(700);

  private final BlockingWait waiter;
  private final Consumer<String> out;

  public PromptOnlyTester(BlockingWait waiter, Consumer<String> out) {
    this.waiter = waiter;
    this.out = out;
  }

  @Override
  String introduction() {
    return "With no terminal to ask at, LEDs, buzzers and displays are shown but not judged. Each"
        + " button and direction is given "
        + patience().toSeconds()
        + " seconds.";
  }

  @Override
  Answer confirm(String claim, PartSpec part, Evidence evidence) {
    out.accept(claim);
    waiter.pause(LOOK);
    return Answer.NOBODY_SAW;
  }

  @Override
  Optional<SignalWire> whichIsLit(SignalWire driven, List<SignalWire> others) {
    return Optional.empty();
  }

  @Override
  void work(String request, Control control, BooleanSupplier noticed) {
    out.accept(request);
    waiter.until(noticed, patience());
  }

  @Override
  Duration patience() {
    return Duration.ofSeconds(10);
  }
}
