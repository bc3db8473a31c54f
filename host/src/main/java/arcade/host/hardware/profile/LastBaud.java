package arcade.host.hardware.profile;

import java.util.List;
import java.util.Optional;

/** Remembers the baud rate of each board whose sketch does not use the usual one. */
public final class LastBaud {
  private static final String BAUDS = "bauds";

  private final StoredFile file;

  public LastBaud(ConfigFolder home) {
    file = new StoredFile(home.folder().resolve("bauds.toml"));
  }

  public Optional<Integer> of(String portId) {
    return file.get(BAUDS, portId)
        .filter(text -> text.matches("[1-9]\\d{3,6}"))
        .map(Integer::valueOf);
  }

  public void remember(String portId, int baud) {
    file.update(table -> table.set(List.of(BAUDS, portId), String.valueOf(baud)));
  }
}
