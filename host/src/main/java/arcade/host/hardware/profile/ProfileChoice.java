package arcade.host.hardware.profile;

import arcade.api.About;
import arcade.api.Part;
import arcade.host.base.text.Problem;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which profile a command gets: the one it names, else the one in use, else the game's own. */
public final class ProfileChoice {
  private static final String KEY = "profile";

  private final Profiles profiles;
  private final StoredFile stored;

  public ProfileChoice(ConfigFolder home) {
    profiles = new Profiles(home);
    stored = new StoredFile(home.folder().resolve("choice.toml"));
  }

  /** Returns the name or path of the profile that {@link #use} was last given. */
  public Optional<String> inUse() {
    return stored.get(KEY).map(typed -> profiles.known(typed).orElse(typed));
  }

  /** Makes a sound profile the one that games get when no other is named, and returns it. */
  public Profile use(String nameOrFile) {
    Profile profile = profiles.load(nameOrFile);
    String lasting =
        profiles
            .known(nameOrFile)
            .orElseGet(() -> profiles.file(nameOrFile).toAbsolutePath().toString());
    stored.update(table -> table.set(KEY, lasting));
    return profile;
  }

  /** Goes back to giving each game the profile of its own name. */
  public void useNone() {
    if (inUse().isPresent()) {
      stored.update(table -> table.remove(KEY));
    }
  }

  /** Returns the profile that {@code --profile} names, else the one in use, if there is either. */
  public Optional<Profile> chosen(@Nullable String flag) {
    return flag != null ? Optional.of(profiles.load(flag)) : inUse().map(this::loadInUse);
  }

  /**
   * Returns the {@link #chosen} profile, else the one named like the game, else the first shipped
   * one with its parts.
   */
  public Profile choose(@Nullable String flag, About game) {
    Profile profile =
        chosen(flag)
            .or(() -> profiles.known(game.name()).map(profiles::load))
            .or(() -> firstThatFits(game))
            .orElseThrow(
                () ->
                    Problem.badInput(
                        "No shipped profile can play %s. %s"
                            .formatted(game.name(), whatFits(game))));
    var faults = ProfileChecks.forGame(profile, game);
    if (faults.isEmpty()) {
      return profile;
    }
    boolean inUse = flag == null && inUse().isPresent();
    throw Problem.badInput(
        "The profile %s cannot play %s.\n%s\n%s%s"
            .formatted(
                profile.name(),
                game.name(),
                String.join("\n", faults),
                whatFits(game),
                inUse ? "\nTo stop using " + profile.name() + ": arcade profile use --none" : ""));
  }

  /**
   * As {@link #choose} with no flag, but passes over a profile in use that cannot play the game.
   */
  public Profile anyThatFits(About game) {
    return inUse()
        .filter(name -> !fits(name, game))
        .flatMap(unfit -> firstThatFits(game))
        .orElseGet(() -> choose(null, game));
  }

  private Optional<Profile> firstThatFits(About game) {
    return Profiles.shippedNames().stream()
        .filter(name -> fits(name, game))
        .findFirst()
        .map(profiles::load);
  }

  private Profile loadInUse(String nameOrFile) {
    try {
      return profiles.load(nameOrFile);
    } catch (Problem e) {
      throw Problem.badInput(
          "%s\nThat is the profile in use. To stop using it: arcade profile use --none"
              .formatted(e.getMessage()));
    }
  }

  private String whatFits(About game) {
    var fitting = profiles.names().stream().filter(name -> fits(name, game)).toList();
    return fitting.isEmpty()
        ? "No profile has its parts (%s). Start one with: arcade profile new NAME --from cabinet"
            .formatted(TomlFields.listed(game.parts().stream().map(Part::name).toList()))
        : "With --profile, choose one that fits: " + TomlFields.listed(fitting) + ".";
  }

  private boolean fits(String name, About game) {
    try {
      return ProfileChecks.forGame(profiles.load(name), game).isEmpty();
    } catch (Problem broken) {
      return false;
    }
  }
}
