package arcade.api;

import java.util.List;
import java.util.Optional;
import java.util.Set;

public record Presses(Moment at, Set<Control> controls) {
  public List<Integer> buttons(Part<Buttons> buttons) { throw null; }
  public List<Key> keys(Part<Pad> pad) { throw null; }
  public Optional<Player> player(Part<?> ofOne, Part<?> ofTwo) { throw null; }
}
