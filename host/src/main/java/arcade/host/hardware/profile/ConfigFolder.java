package arcade.host.hardware.profile;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The folder that holds a user's profiles and choices. It is made when something is first saved.
 *
 * @param folder where it is
 */
public record ConfigFolder(Path folder) {
  /** Returns {@code $ARCADE_HOME}, else {@code arcade} in the platform's configuration folder. */
  public static ConfigFolder ofUser() {
    return of(System::getProperty, System::getenv);
  }

  static ConfigFolder of(
      Function<String, @Nullable String> properties, Function<String, @Nullable String> variables) {
    return new ConfigFolder(
        path(properties.apply("arcade.home"))
            .or(() -> path(variables.apply("ARCADE_HOME")))
            .orElseGet(() -> configuration(properties, variables).resolve("arcade")));
  }

  private static Path configuration(
      Function<String, @Nullable String> properties, Function<String, @Nullable String> variables) {
    String system = String.valueOf(properties.apply("os.name"));
    Path user = path(properties.apply("user.home")).orElseThrow();
    if (system.startsWith("Windows")) {
      return path(variables.apply("APPDATA")).orElse(user.resolve("AppData/Roaming"));
    }
    // Java takes user.home from the password file, where a shell would take $HOME.
    Path home = path(variables.apply("HOME")).orElse(user);
    return system.startsWith("Mac")
        ? home.resolve("Library/Application Support")
        : path(variables.apply("XDG_CONFIG_HOME")).orElse(home.resolve(".config"));
  }

  private static Optional<Path> path(@Nullable String text) {
    return Optional.ofNullable(text).filter(set -> !set.isBlank()).map(Path::of);
  }

  /** Returns the folder of the user's own profiles. */
  public Path profiles() {
    return folder.resolve("profiles");
  }
}
