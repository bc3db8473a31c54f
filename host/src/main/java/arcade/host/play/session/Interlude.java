package arcade.host.play.session;

import arcade.api.Game;
import arcade.api.Part;
import java.util.List;

/**
 * Something of the host's own that a session shows between games, such as a menu. It runs as a game
 * does, but has no {@code start} event.
 */
public interface Interlude extends Game {
  /**
   * Returns the parts that it drives and hears, of which views draw only those in {@link #about}.
   */
  default List<Part<?>> parts() {
    return about().parts();
  }
}
