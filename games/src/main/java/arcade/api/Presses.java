package arcade.api;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Everything that went down in one instant at the board. Presses in one set cannot be ordered;
 * separate sets arrive in their true order.
 *
 * @param at when it happened
 * @param controls what went down: never empty, and never something that was already held
 */
public record Presses(Moment at, Set<Control> controls) {
  /** Copies the set. */
  public Presses {
    controls = Set.copyOf(controls);
  }

  /** Returns which of a part's buttons went down, counted from 0, lowest first. */
  public List<Integer> buttons(Part<Buttons> buttons) {
    return indexesOn(buttons).toList();
  }

  /** Returns which of a pad's keys went down, in the order of {@link Key}. */
  public List<Key> keys(Part<Pad> pad) {
    return indexesOn(pad).map(index -> Key.values()[index]).toList();
  }

  /** Returns whether this key of a pad went down. */
  public boolean has(Part<Pad> pad, Key key) {
    return controls.contains(Control.of(pad, key));
  }

  /** Returns the player on whose part something went down, unless that is both or neither. */
  public Optional<Player> player(Part<?> ofOne, Part<?> ofTwo) {
    boolean one = indexesOn(ofOne).findAny().isPresent();
    boolean two = indexesOn(ofTwo).findAny().isPresent();
    return one == two ? Optional.empty() : Optional.of(one ? Player.ONE : Player.TWO);
  }

  private Stream<Integer> indexesOn(Part<?> part) {
    return controls.stream().filter(c -> c.isOn(part)).map(Control::index).sorted();
  }
}
