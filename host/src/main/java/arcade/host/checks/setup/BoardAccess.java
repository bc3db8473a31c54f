package arcade.host.checks.setup;

import arcade.host.board.link.Endpoint;
import arcade.host.checks.flash.Backups;
import arcade.host.hardware.diagnostics.Tester;
import java.util.Optional;

/** How the guide reaches the board that is being built on, real or fake. */
public interface BoardAccess {
  /** Returns the way to the board, if it is plugged in. A fake one is wired as the build says. */
  Optional<Endpoint> find(Build build);

  /** Returns who works the parts in the person's place, as on the loopback. */
  Optional<Tester> standIn();

  Backups backups();
}
