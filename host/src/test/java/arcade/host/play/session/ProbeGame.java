package arcade.host.play.session;

import arcade.api.About;
import arcade.api.Control;
import arcade.api.Game;
import arcade.api.Part;
import arcade.api.Play;
import arcade.api.Presses;
import arcade.api.Table;
import arcade.host.hardware.loopback.Loopback;
import arcade.host.hardware.profile.ConfigFolder;
import arcade.host.hardware.profile.Profile;
import arcade.host.hardware.profile.Profiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A game with no rules: the test has its table, and hears its presses. */
public final class ProbeGame implements Game {
  public final List<Presses> presses = new ArrayList<>();
  private final Part<?>[] parts;
  private Table table;

  public ProbeGame(Part<?>... parts) {
    this.parts = parts;
  }

  /** Starts on a profile with these parts, given in TOML. */
  public LoopbackTable on(Loopback.Firmware firmware, String toml) {
    return new LoopbackTable(this, profile(toml), firmware, 1).started();
  }

  public static Profile profile(String toml) {
    return profile("mega", toml);
  }

  public static Profile profile(String board, String toml) {
    try {
      Path file = Files.createTempFile("probe", ".toml");
      Files.writeString(file, "format = 1\nboard = '" + board + "'\n" + toml);
      Profile profile = new Profiles(ConfigFolder.ofUser()).load(file.toString());
      Files.delete(file);
      return profile;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Table table() {
    return table;
  }

  public <T> T part(Part<T> part) {
    return table.part(part);
  }

  /** Returns all that has been pressed, in order. */
  public List<Control> pressed() {
    return presses.stream().flatMap(instant -> instant.controls().stream()).toList();
  }

  @Override
  public About about() {
    return About.game("probe", "Does what a test says").withParts(parts);
  }

  @Override
  public Play start(Table given) {
    table = given;
    return presses::add;
  }
}
