package arcade.host.checks;

import static java.util.Objects.requireNonNull;

import arcade.api.Control;
import arcade.host.hardware.diagnostics.BlockingWait;
import arcade.host.hardware.diagnostics.Tester;
import arcade.host.hardware.profile.PartSpec;
import arcade.host.hardware.profile.PinUse;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * A person at a terminal, who has the board in view. Enter answers nothing, since many strike it
 * after a letter, when the next question is already up.
 */
public final class TerminalTester implements Tester {
  private static final String BESIDE_ANOTHER = "+";
  private static final String NONE = "0";
  private static final String CHOICES = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

  /** Their keyboard. */
  @FunctionalInterface
  public interface Keyboard {
    /** Waits for one of some keys, in place of any earlier question. */
    void ask(List<String> keys, Consumer<String> answer);
  }

  private final BlockingWait waits;
  private final Consumer<String> out;
  private final Keyboard keyboard;

  public TerminalTester(BlockingWait waits, Consumer<String> out, Keyboard keyboard) {
    this.waits = waits;
    this.out = out;
    this.keyboard = keyboard;
  }

  @Override
  public String introduction() {
    return "Answer with Y or N. If you work a button or a stick and nothing happens, press N.";
  }

  @Override
  public Answer confirm(String claim, PartSpec part, Evidence evidence) {
    out.accept(claim + " OK? [y/n]");
    return keyAmong(List.of("Y", "N")).equals("N") ? Answer.NO : Answer.YES;
  }

  @Override
  public Optional<PinUse> whichIsLit(PinUse driven, List<PinUse> others) {
    var choices = new HashMap<String, Optional<PinUse>>();
    choices.put(NONE, Optional.empty());
    choices.put(BESIDE_ANOTHER, Optional.of(driven));
    out.accept("    What do you see? Press its key.");
    out.accept("      " + NONE + "  no LED is lit");
    out.accept("      " + BESIDE_ANOTHER + "  it is lit, but so is another");
    for (int i = 0; i < Math.min(others.size(), CHOICES.length()); i++) {
      String key = CHOICES.substring(i, i + 1);
      choices.put(key, Optional.of(others.get(i)));
      out.accept("      " + key + "  " + others.get(i).name() + " is lit instead");
    }
    return requireNonNull(choices.get(keyAmong(List.copyOf(choices.keySet()))));
  }

  @Override
  public void work(String request, Control control, BooleanSupplier noticed) {
    out.accept(request);
    var gaveUp = new AtomicBoolean();
    keyboard.ask(List.of("N"), key -> gaveUp.set(true));
    waits.until(() -> noticed.getAsBoolean() || gaveUp.get(), patience());
  }

  @Override
  public Duration patience() {
    return Duration.ofSeconds(30);
  }

  private String keyAmong(List<String> keys) {
    return waits.answer(answer -> keyboard.ask(keys, answer));
  }
}
