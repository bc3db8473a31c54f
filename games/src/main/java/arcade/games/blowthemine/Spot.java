package arcade.games.blowthemine;

import arcade.api.Key;
import java.util.Comparator;
import java.util.stream.Stream;

/**
 * An LED of the field, and the ways from it to the others.
 *
 * <pre>
 *  1 2
 * 3 4 5
 *  6 7
 * </pre>
 */
enum Spot {
  ONE,
  TWO,
  THREE,
  FOUR,
  FIVE,
  SIX,
  SEVEN;

  /** Returns the LED at which a knob points: each has an equal share of its travel, -1 to 1. */
  static Spot at(double position) {
    int share = (int) ((position + 1) / 2 * values().length);
    return values()[Math.max(0, Math.min(values().length - 1, share))];
  }

  /** Returns the middle of this LED's share of a knob's travel. */
  double position() {
    return (2.0 * ordinal() + 1) / values().length - 1;
  }

  int number() {
    return ordinal() + 1;
  }

  /** Returns where a key takes the cursor from here. */
  Spot toward(Key key) {
    return switch (key) {
      case RIGHT -> values()[Math.floorMod(ordinal() + 1, values().length)];
      case LEFT -> values()[Math.floorMod(ordinal() - 1, values().length)];
      case DOWN -> below();
      case UP -> above();
      default -> this;
    };
  }

  /** Returns the key that takes the cursor nearest to another LED. */
  Key wayTo(Spot goal) {
    return Stream.of(Key.RIGHT, Key.LEFT, Key.DOWN, Key.UP)
        .min(Comparator.comparingInt(key -> toward(key).stepsRoundTo(goal)))
        .orElseThrow();
  }

  private int stepsRoundTo(Spot other) {
    int apart = Math.abs(number() - other.number());
    return Math.min(apart, values().length - apart);
  }

  private Spot below() {
    return switch (this) {
      case ONE -> THREE;
      case TWO -> FIVE;
      case THREE, FOUR, SIX -> SIX;
      case FIVE, SEVEN -> SEVEN;
    };
  }

  private Spot above() {
    return switch (this) {
      case SIX -> THREE;
      case SEVEN -> FIVE;
      case THREE, FOUR, ONE -> ONE;
      case FIVE, TWO -> TWO;
    };
  }
}
