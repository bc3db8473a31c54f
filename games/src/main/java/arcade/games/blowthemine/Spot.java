package arcade.games.blowthemine;

import arcade.api.Key;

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
