package arcade.host.cli;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.host.hardware.profile.Profiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a folder, which the command in this JVM takes for the user's. */
public abstract class OwnHome {
  private static final String PROPERTY = "arcade.home";

  @TempDir protected Path folder;
  private String before;

  @BeforeEach
  void moveIn() {
    before = System.setProperty(PROPERTY, folder.resolve("home").toString());
  }

  @AfterEach
  void moveOut() {
    if (before == null) {
      System.clearProperty(PROPERTY);
    } else {
      System.setProperty(PROPERTY, before);
    }
  }

  /** Saves a shipped profile with some texts replaced by others, and returns its path. */
  protected String changed(String profile, String... changes) {
    String text = Profiles.shipped(profile).source().text();
    for (int i = 0; i < changes.length; i += 2) {
      assertThat(text).contains(changes[i]);
      text = text.replace(changes[i], changes[i + 1]);
    }
    return saved(text);
  }

  protected String saved(String profileText) {
    try {
      return Files.writeString(Files.createTempFile(folder, "wiring", ".toml"), profileText)
          .toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
