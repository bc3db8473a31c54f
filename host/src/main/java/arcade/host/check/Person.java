package arcade.host.check;

import arcade.api.Control;
import arcade.host.profile.PartSpec;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A person at a terminal, who has the board in view. */
public final class Person extends Tester {
  private static final String ENTER = "Enter";
  private static final String NONE = "0";
  private static final String CHOICES = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

  /** Their keyboard. */
  @FunctionalInterface
  public interface Keyboard {
    /** Waits for one of some keys, in place of any earlier question. */
    void ask(List<String> keys, Consumer<String> answer);
  }

  private final Waiter waiter;
  private final Consumer<String> out;
  private final Keyboard keyboard;

  public Person(Waiter waiter, Consumer<String> out, Keyboard keyboard) {
    this.waiter = waiter;
    this.out = out;
    this.keyboard = keyboard;
  }

  @Override
  String introduction() {
    return "Answer with Y or N. If you work a button or a stick and nothing happens, press Enter.";
  }

  @Override
  Answer confirm(String claim, PartSpec part, Evidence evidence) {
    out.accept(claim + " OK? [Y/n]");
    return keyAmong(List.of("Y", "N", ENTER)).equals("N") ? Answer.NO : Answer.YES;
  }

  @Override
  Optional<Lead> whichIsLit(List<Lead> leds) {
    var keys = new ArrayList<String>();
    out.accept("    Is another one lit? Press its key, or " + NONE + " if none is.");
    for (Lead led : leds.subList(0, Math.min(leds.size(), CHOICES.length()))) {
      String key = String.valueOf(CHOICES.charAt(keys.size()));
      keys.add(key);
      out.accept("      " + key + "  " + led.name());
    }
    int chosen =
        keys.indexOf(keyAmong(Stream.concat(keys.stream(), Stream.of(NONE, ENTER)).toList()));
    return chosen < 0 ? Optional.empty() : Optional.of(leds.get(chosen));
  }

  @Override
  void work(String request, Control control, BooleanSupplier noticed) {
    out.accept(request);
    var gaveUp = new AtomicBoolean();
    keyboard.ask(List.of(ENTER), key -> gaveUp.set(true));
    waiter.until(() -> noticed.getAsBoolean() || gaveUp.get(), patience());
  }

  @Override
  Duration patience() {
    return Duration.ofSeconds(30);
  }

  private String keyAmong(List<String> keys) {
    return waiter.answer(answer -> keyboard.ask(keys, answer));
  }
}
