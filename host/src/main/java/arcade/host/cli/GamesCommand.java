package arcade.host.cli;

import static java.util.stream.Collectors.joining;

import arcade.api.About;
import arcade.api.Option;
import arcade.api.Part;
import arcade.host.base.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code arcade games}. */
@Command(name = "games", description = "List each game, its options and the parts it needs.")
final class GamesCommand implements Runnable {
  @Spec private CommandSpec spec;
  @Mixin private GameJars jars = new GameJars();

  @Override
  public void run() {
    String list =
        jars.catalogue().games().stream()
            .map(game -> describe(game.about()))
            .collect(joining("\n\n"));
    Words.printable(list).lines().forEach(spec.commandLine().getOut()::println);
  }

  private static String describe(About game) {
    var lines = new ArrayList<>(List.of(game.name() + ": " + game.summary(), "  Parts"));
    game.parts().forEach(part -> lines.add(String.format("    %-18s %s", part.name(), kind(part))));
    if (!game.options().isEmpty()) {
      lines.add("  Options (--set KEY=VALUE)");
    }
    game.options().forEach(option -> lines.add(describe(option)));
    return String.join("\n", lines);
  }

  private static String describe(Option option) {
    String usual = option.usual().isPresent() ? "=" + option.usual().getAsInt() : " (off)";
    return String.format(
        Locale.ROOT,
        "    %-18s %s; %d to %d",
        option.name() + usual,
        option.meaning(),
        option.min(),
        option.max());
  }

  private static String kind(Part<?> part) {
    String keys =
        part.keys().stream()
            .sorted()
            .map(key -> Words.capitalised(key.name()))
            .collect(joining(", "));
    String fewest = part.fewest() < part.count() ? part.fewest() + " to " : "";
    String kind =
        switch (part.type().getSimpleName()) {
          case "Leds" -> fewest + Words.counted(part.count(), "LED");
          case "Buttons" -> fewest + Words.counted(part.count(), "button");
          case "Pad" -> "a pad, joystick or knob" + (keys.isEmpty() ? "" : " with " + keys);
          case "Lcd" -> "a character LCD";
          case "Screen" -> "a graphic display";
          default -> "a buzzer";
        };
    return kind + (part.required() ? "" : " (optional)");
  }
}
