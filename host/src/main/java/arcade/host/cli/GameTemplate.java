package arcade.host.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import arcade.api.Buttons;
import arcade.api.Buzzer;
import arcade.api.Game;
import arcade.api.Lcd;
import arcade.api.Leds;
import arcade.api.Pad;
import arcade.api.Screen;
import arcade.host.base.text.Problem;
import arcade.host.hardware.profile.PartSpec;
import arcade.host.hardware.profile.Profile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.commons.text.StringSubstitutor;

/**
 * The game and the test that {@code arcade new} writes for a profile. A line of a template is left
 * out if it names a value, such as {@code ${lcd}}, for which the profile has no part.
 */
final class GameTemplate {
  private static final Pattern VALUE = Pattern.compile("\\$\\{(\\w+)}");
  private static final Pattern CONDITION = Pattern.compile(" *// \\$\\{\\w+}$");

  private final String className;
  private final Map<String, String> values = new HashMap<>();

  GameTemplate(String typed, Profile profile) {
    className = className(typed);
    String words =
        String.join(
            "-", StringUtils.splitByCharacterTypeCamelCase(Lcd.plain(className).replace("?", "")));
    values.put("Class", className);
    values.put("name", words.isEmpty() ? "my-game" : words.toLowerCase(Locale.ROOT));
    first(profile, Leds.class, "leds")
        .ifPresent(leds -> values.put("ledCount", "" + leds.uses().size()));
    first(profile, Buzzer.class, "buzzer");
    if (first(profile, Lcd.class, "lcd").isEmpty()) {
      first(profile, Screen.class, "screen");
    }
    Optional<PartSpec> keys = first(profile, Buttons.class, "keys");
    keys.ifPresent(buttons -> values.put("keyCount", "" + buttons.uses().size()));
    if (keys.isEmpty() && first(profile, Pad.class, "pad").isEmpty()) {
      throw Problem.badInput(
          "The profile "
              + profile.name()
              + " has nothing to press. Add buttons or a pad to it, or give --for another.");
    }
    values.put(
        "parts",
        Stream.of("keys", "pad", "leds", "lcd", "screen", "buzzer")
            .filter(values::containsKey)
            .map(part -> part.equals("leds") ? "LIGHTS" : part.toUpperCase(Locale.ROOT))
            .collect(joining(", ")));
  }

  String className() {
    return className;
  }

  String game() {
    return fill("game.txt");
  }

  String test() {
    return fill("test.txt");
  }

  /** Makes "my game" and "myGame.java" both MyGame. */
  private static String className(String typed) {
    String name =
        Stream.of(typed.replaceFirst("(?i)\\.java$", "").split("[-_ ]"))
            .map(StringUtils::capitalize)
            .collect(joining());
    if (!name.matches("\\p{L}[\\p{L}\\p{Nd}]{0,39}")) {
      throw Problem.badInput(
          "'"
              + typed
              + "' cannot name a Java class. Use up to 40 letters and digits, with a letter first, such as Snake.");
    }
    boolean taken =
        List.of("Attempt", "Duration", "List").contains(name)
            || Stream.of("arcade/api/", "arcade/kit/", "java/lang/")
                .anyMatch(
                    folder ->
                        Game.class.getClassLoader().getResource(folder + name + ".class") != null);
    if (taken) {
      throw Problem.badInput("Games use a class named " + name + " already. Try My" + name + ".");
    }
    return name;
  }

  private Optional<PartSpec> first(Profile profile, Class<?> api, String value) {
    Optional<PartSpec> part =
        profile.parts().stream().filter(each -> each.api() == api).findFirst();
    part.ifPresent(found -> values.put(value, StringEscapeUtils.escapeJava(found.name())));
    return part;
  }

  private String fill(String template) {
    try (var in =
        requireNonNull(GameTemplate.class.getResourceAsStream("/templates/" + template))) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .filter(
              line ->
                  VALUE
                      .matcher(line)
                      .results()
                      .allMatch(value -> values.containsKey(value.group(1))))
          .map(line -> StringSubstitutor.replace(CONDITION.matcher(line).replaceFirst(""), values))
          .collect(joining("\n", "", "\n"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
