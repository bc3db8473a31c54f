package arcade.host.hardware.profile;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A sound profile for one of the three games, with parts, pins and polarities picked at random. */
public final class RandomWiring {
  public static final List<String> GAMES = List.of("follow-me", "blow-the-mine", "pong");

  private final Random random;
  private final Pinout board;
  private final List<Integer> free;
  private final StringBuilder text = new StringBuilder();

  private RandomWiring(Random random, BoardModel model) {
    this.random = random;
    board = model.pinout();
    free = new ArrayList<>(new TreeSet<>(board.digital()));
    Collections.shuffle(free, random);
    text.append("format = 1\nboard = '%s'\n".formatted(model.id()));
  }

  /** Draws again whenever the board runs out of pins. */
  public static Profile of(String game, BoardModel model, Random random) {
    while (true) {
      try {
        var wiring = new RandomWiring(random, model);
        wiring.wire(game);
        return ProfileReader.read("random", "random.toml", wiring.text.toString());
      } catch (NoSuchElementException tooFewPins) {
        // Another draw may need fewer.
      }
    }
  }

  private void wire(String game) {
    if (game.equals("follow-me")) {
      int count = random.nextInt(2, 5);
      lcd();
      leds("lights", count);
      buttons("keys1", count);
      buttons("keys2", count);
    } else if (game.equals("blow-the-mine")) {
      pad("stick", random.nextBoolean() ? "knob-pad" : "joystick", true);
      leds("field", 7);
      List.of("1", "2")
          .forEach(
              side -> {
                leds("blasts" + side, 2);
                buttons("done" + side, 1);
              });
    } else {
      screen();
      List.of("pad1", "pad2")
          .forEach(
              name ->
                  pad(
                      name,
                      oneOf(
                          "joystick",
                          "stick-pad",
                          "button-pad",
                          "knob-pad",
                          "ladder-pad",
                          "nes-pad"),
                      false));
    }
    if (game.equals("blow-the-mine") || random.nextBoolean()) {
      boolean passive = random.nextBoolean();
      part(
          "buzzer",
          "buzzer",
          "pin = " + pin(number -> !passive || board.pwm().contains(number)),
          "kind = " + (passive ? "'passive'" : "'active'"),
          flag("active-low"));
    }
  }

  private void lcd() {
    String size = oneOf("", "columns = 20\nrows = 4");
    switch (random.nextInt(3)) {
      case 0 ->
          onBus(
              "lcd",
              "hd44780-i2c",
              size,
              oneOf("", "address = 0x3F", "address = 0x20\nbackpack = 'mjkdz'"));
      case 1 ->
          part(
              "lcd",
              "hd44780",
              size,
              "rs = " + output(),
              "e = " + output(),
              "data = " + many(4, this::output));
      default -> part("lcd", "host-lcd");
    }
  }

  private void screen() {
    if (random.nextInt(3) == 0) {
      part("screen", "host-screen");
    } else {
      onBus(
          "screen",
          oneOf("ssd1306", "sh1106"),
          oneOf("", "address = 0x3D"),
          oneOf("", "height = 32"),
          oneOf("", "rotate = 180"));
    }
  }

  private void onBus(String name, String type, String... lines) {
    free.removeAll(board.i2c());
    part(name, type, lines);
  }

  private void leds(String name, int count) {
    part(
        name,
        "leds",
        "pins = " + many(count, this::output),
        "colours = " + many(count, () -> oneOf("'red'", "'green'", "'white'")),
        flag("active-low"));
  }

  private void buttons(String name, int count) {
    part(name, "buttons", "pins = " + many(count, this::input), flag("active-low"));
  }

  private void pad(String name, String type, boolean fourWay) {
    switch (type) {
      case "nes-pad" ->
          part(name, type, "latch = " + output(), "clock = " + output(), "data = " + input());
      case "ladder-pad" ->
          part(
              name,
              type,
              "pin = " + analog(),
              "up = " + random.nextInt(90, 150),
              "down = " + random.nextInt(250, 340),
              oneOf("", "left = false"),
              "a = " + random.nextInt(630, 750));
      case "knob-pad" ->
          part(
              name,
              type,
              "pin = " + analog(),
              flag("invert"),
              "a = " + input(),
              maybe("b"),
              maybe("start"),
              flag("active-low"));
      case "button-pad" ->
          part(
              name,
              type,
              "up = " + input(),
              "down = " + input(),
              "a = " + input(),
              maybe("left"),
              maybe("start"),
              flag("active-low"));
      default ->
          part(
              name,
              type,
              fourWay || random.nextBoolean() ? "x = " + analog() + "\n" + flag("invert-x") : "",
              "y = " + analog(),
              flag("invert-y"),
              "click = " + input(),
              type.equals("joystick") ? "" : maybe("b"),
              flag("active-low"));
    }
  }

  private void part(String name, String type, String... lines) {
    text.append("[parts.%s]\ntype = '%s'\n%s\n".formatted(name, type, String.join("\n", lines)));
  }

  private String maybe(String key) {
    return random.nextBoolean() ? key + " = " + input() : "";
  }

  private String flag(String key) {
    return key + " = " + random.nextBoolean();
  }

  private String oneOf(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static String many(int count, Supplier<String> each) {
    return Stream.generate(each).limit(count).toList().toString();
  }

  private String output() {
    return pin(number -> true);
  }

  private String input() {
    return pin(number -> number != 13);
  }

  private String analog() {
    return pin(board.analog()::contains);
  }

  private String pin(Predicate<Integer> suits) {
    Integer number = free.stream().filter(suits).findFirst().orElseThrow();
    free.remove(number);
    return board.pin(number).toml();
  }
}
