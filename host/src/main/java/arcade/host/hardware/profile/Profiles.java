package arcade.host.hardware.profile;

import static java.util.Objects.requireNonNull;

import arcade.api.About;
import arcade.api.Part;
import arcade.host.base.text.Problem;
import arcade.host.base.text.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The shipped profiles and a user's own, and which of them is in use. */
public final class Profiles {
  private static final List<String> SHIPPED =
      List.of(
          "follow-me",
          "follow-me-parallel",
          "blow-the-mine",
          "pong",
          "pong-kit",
          "pong-pads",
          "pong-classic",
          "cabinet");
  private static final Pattern NEW_NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}_-]{0,63}");
  private static final String CHOICE = "profile";

  private final ConfigFolder home;
  private final StoredFile choice;

  public Profiles(ConfigFolder home) {
    this.home = home;
    choice = new StoredFile(home.folder().resolve("choice.toml"));
  }

  public static List<String> shippedNames() {
    return SHIPPED;
  }

  /** Returns the shipped profile with one of the {@link #shippedNames}. */
  public static Profile shipped(String name) {
    if (!SHIPPED.contains(name)) {
      throw unknown(name, SHIPPED);
    }
    String file = name + ProfileReader.EXTENSION;
    try (var in = Profiles.class.getResourceAsStream("/hardware-profiles/" + file)) {
      return ProfileReader.read(name, file, ProfileReader.text(file, requireNonNull(in, file)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the names of the profiles in the user's folder, sound or not. */
  public List<String> ownNames() {
    if (!Files.isDirectory(home.profiles())) {
      return List.of();
    }
    try (var files = Files.list(home.profiles())) {
      return files
          .map(file -> String.valueOf(file.getFileName()))
          .filter(file -> file.endsWith(ProfileReader.EXTENSION) && !file.startsWith("."))
          .map(file -> file.substring(0, file.lastIndexOf('.')))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw StoredFile.cannot("read", home.profiles(), e);
    }
  }

  /** Returns every name that {@link #load} knows, the shipped ones first. */
  public List<String> names() {
    return Stream.concat(SHIPPED.stream(), ownNames().stream()).distinct().toList();
  }

  /** Returns the user's profile of this name, else the shipped one, else the one in this file. */
  public Profile load(String nameOrFile) {
    return check(nameOrFile, List.of());
  }

  /**
   * As {@link #load}, and finds in the same pass where the profile names all of a game's parts but
   * one of them does not suit it.
   */
  public Profile check(String nameOrFile, List<About> games) {
    return known(nameOrFile)
        .map(
            name ->
                ownNames().contains(name)
                    ? ProfileReader.read(ownFile(name), games)
                    : shipped(name))
        .orElseGet(() -> ProfileReader.read(file(nameOrFile), games));
  }

  /** Returns the name or path that {@link #use} was last given. */
  public Optional<String> inUse() {
    return choice.get(CHOICE);
  }

  /** Makes a sound profile the one that games get when no other is named, and returns it. */
  public Profile use(String nameOrFile) {
    Profile profile = load(nameOrFile);
    String lasting =
        known(nameOrFile).orElseGet(() -> file(nameOrFile).toAbsolutePath().toString());
    choice.update(table -> table.set(CHOICE, lasting));
    return profile;
  }

  /** Goes back to giving each game the profile of its own name. */
  public void useNone() {
    if (inUse().isPresent()) {
      choice.update(table -> table.remove(CHOICE));
    }
  }

  /** Copies a profile into the user's folder under a name not yet taken, and returns its file. */
  public Path copy(Profile original, String name) {
    if (!NEW_NAME.matcher(name).matches()) {
      throw Problem.badInput(
          TomlFields.quoted(name)
              + " cannot name a profile. Use up to 64 letters, digits, - and _.");
    } else if (known(name).isPresent()) {
      throw Problem.badInput("There is a profile named " + name + " already. Choose another name.");
    }
    try {
      Files.createDirectories(home.profiles());
      return Files.writeString(
          ownFile(name), original.source().text(), StandardOpenOption.CREATE_NEW);
    } catch (IOException e) {
      throw StoredFile.cannot("write", ownFile(name), e);
    }
  }

  /** Returns the profile that {@code --profile} names, else the one in use, if there is either. */
  public Optional<Profile> chosen(@Nullable String flag) {
    return flag != null ? Optional.of(load(flag)) : inUse().map(this::loadInUse);
  }

  /** Returns the {@link #chosen} profile, else the one named like the game, if it fits the game. */
  public Profile choose(@Nullable String flag, About game) {
    Profile profile =
        chosen(flag)
            .or(() -> known(game.name()).map(this::load))
            .orElseThrow(
                () ->
                    Problem.badInput(
                        "There is no profile named like %s. %s"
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

  private Profile loadInUse(String nameOrFile) {
    try {
      return load(nameOrFile);
    } catch (Problem e) {
      throw Problem.badInput(
          "%s\nThat is the profile in use. To stop using it: arcade profile use --none"
              .formatted(e.getMessage()));
    }
  }

  private String whatFits(About game) {
    var fitting = names().stream().filter(name -> fits(name, game)).toList();
    return fitting.isEmpty()
        ? "No profile has its parts (%s). Start one with: arcade profile new NAME --from cabinet"
            .formatted(TomlFields.listed(game.parts().stream().map(Part::name).toList()))
        : "With --profile, choose one that fits: " + TomlFields.listed(fitting) + ".";
  }

  private boolean fits(String name, About game) {
    try {
      return ProfileChecks.forGame(load(name), game).isEmpty();
    } catch (Problem broken) {
      return false;
    }
  }

  private Optional<String> known(String typed) {
    var names = names();
    return names.contains(typed)
        ? Optional.of(typed)
        : names.stream().filter(typed::equalsIgnoreCase).findFirst();
  }

  private Path ownFile(String name) {
    return home.profiles().resolve(name + ProfileReader.EXTENSION);
  }

  private Path file(String typed) {
    try {
      Path file = Path.of(typed);
      if (typed.matches(".*[./\\\\].*") || Files.isRegularFile(file)) {
        return file;
      }
    } catch (InvalidPathException e) {
      throw Problem.badInput("%s is not a path: %s.".formatted(typed, e.getReason()));
    }
    throw unknown(typed, names());
  }

  private static Problem unknown(String name, List<String> names) {
    return Problem.badInput(
        "There is no profile named %s. %sThe profiles are %s."
            .formatted(
                TomlFields.quoted(name), Words.didYouMean(name, names), TomlFields.listed(names)));
  }
}
