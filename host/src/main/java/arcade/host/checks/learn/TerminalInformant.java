package arcade.host.checks.learn;

import arcade.api.Control;
import arcade.host.base.graphics.Colour;
import arcade.host.checks.TerminalTester;
import arcade.host.hardware.diagnostics.BlockingWait;
import arcade.host.hardware.diagnostics.Informant;
import arcade.host.hardware.profile.BoardModel;
import arcade.host.hardware.profile.Pin;
import arcade.host.hardware.profile.TomlFields;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A person at a terminal, who has the board in view. */
public record TerminalInformant(
    BlockingWait waits, Consumer<String> out, TerminalTester.Keyboard keyboard)
    implements Informant {
  private static final String CHOICES = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final String ENTER = "Enter";
  private static final String BACKSPACE = "Backspace";
  private static final String NONE = "N";

  @Override
  public String choose(String part, String key, String question, Map<String, String> choices) {
    return List.copyOf(choices.keySet()).get(menu(question, List.copyOf(choices.values())));
  }

  @Override
  public BoardModel board(List<BoardModel> models) {
    return models.get(
        menu("Which board is it?", models.stream().map(model -> model.pinout().name()).toList()));
  }

  @Override
  public Colour colourOf(Control led) {
    return Colour.values()[
        menu(
            "What colour is " + Informant.nameOf(led) + "?",
            Stream.of(Colour.values()).map(TomlFields::plain).toList())];
  }

  @Override
  public int count(String part, int fewest, int most) {
    return fewest
        + menu(
            "How many LEDs has " + part + "?",
            IntStream.rangeClosed(fewest, most).mapToObj(count -> count + " LEDs").toList());
  }

  @Override
  public Optional<Pin> pin(String part, String key, int nth, String question, List<Pin> free) {
    while (true) {
      out.accept(question + " Type it, such as 7 or A0, and Enter; or N for none.");
      String typed = line();
      Optional<Pin> pin = free.stream().filter(each -> each.toString().equals(typed)).findFirst();
      if (pin.isPresent() || typed.equals(NONE)) {
        out.accept("  " + pin.map(Pin::toString).orElse("none"));
        return pin;
      }
      out.accept("  " + typed + " is not one of the free pins: " + TomlFields.listed(free) + ".");
    }
  }

  private String line() {
    List<String> keys =
        Stream.concat(
                Stream.of(ENTER, BACKSPACE),
                ("0123456789AD" + NONE).chars().mapToObj(Character::toString))
            .toList();
    var typed = new StringBuilder();
    var entered = new AtomicBoolean();
    // Each key asks for the next at once, so that none is missed in quick typing.
    keyboard.ask(
        keys,
        new Consumer<>() {
          @Override
          public void accept(String key) {
            if (key.equals(BACKSPACE)) {
              typed.setLength(Math.max(0, typed.length() - 1));
            } else if (!key.equals(ENTER) && !key.equals("D")) {
              typed.append(key);
            }
            entered.set(key.equals(NONE) || (key.equals(ENTER) && !typed.isEmpty()));
            if (!entered.get()) {
              keyboard.ask(keys, this);
            }
          }
        });
    waits.until(entered::get);
    return typed.toString();
  }

  @Override
  public Optional<Control> glowing(Pin pin, List<Control> leds) {
    List<String> words =
        Stream.concat(Stream.of("none"), leds.stream().map(Informant::nameOf)).toList();
    int chosen =
        menu("Pin " + pin + ": which LED glows faintly? Shade them with your hand.", words);
    return chosen == 0 ? Optional.empty() : Optional.of(leds.get(chosen - 1));
  }

  @Override
  public void work(String request, Control control, BooleanSupplier noticed) {
    out.accept(request);
    var gaveUp = new AtomicBoolean();
    keyboard.ask(List.of(NONE), key -> gaveUp.set(true));
    waits.until(() -> noticed.getAsBoolean() || gaveUp.get());
  }

  private int menu(String question, List<String> choices) {
    List<String> keys =
        CHOICES.chars().limit(choices.size()).mapToObj(Character::toString).toList();
    out.accept(question);
    keys.forEach(key -> out.accept("  " + key + "  " + choices.get(keys.indexOf(key))));
    int chosen = keys.indexOf(waits.<String>answer(answer -> keyboard.ask(keys, answer)));
    out.accept("  > " + choices.get(chosen));
    return chosen;
  }
}
