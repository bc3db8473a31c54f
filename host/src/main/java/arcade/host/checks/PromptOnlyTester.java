package arcade.host.checks;

import arcade.api.Control;
import arcade.host.hardware.diagnostics.BlockingWait;
import arcade.host.hardware.diagnostics.Tester;
import arcade.host.hardware.profile.PartSpec;
import arcade.host.hardware.profile.PinUse;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Someone with no terminal, or a script: they can follow prompts, but cannot answer questions. */
public final class PromptOnlyTester implements Tester {
  private static final Duration LOOK = Duration.ofMillis(700);

  private final BlockingWait waits;
  private final Consumer<String> out;

  public PromptOnlyTester(BlockingWait waits, Consumer<String> out) {
    this.waits = waits;
    this.out = out;
  }

  @Override
  public String introduction() {
    return "With no terminal to ask at, LEDs, buzzers and displays are shown but not judged. Each"
        + " button and direction is given "
        + patience().toSeconds()
        + " seconds.";
  }

  @Override
  public Answer confirm(String claim, PartSpec part, Evidence evidence) {
    out.accept(claim);
    waits.pause(LOOK);
    return Answer.NOBODY_SAW;
  }

  @Override
  public Optional<PinUse> whichIsLit(PinUse driven, List<PinUse> others) {
    return Optional.empty();
  }

  @Override
  public void work(String request, Control control, BooleanSupplier noticed) {
    out.accept(request);
    waits.until(noticed, patience());
  }

  @Override
  public Duration patience() {
    return Duration.ofSeconds(10);
  }
}
