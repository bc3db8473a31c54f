package arcade.runtime;

import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The numbers behind {@link arcade.api.Table#random(int)}, for one game. */
public final class RandomNumbers {
  private final LongSupplier seed;
  private @Nullable SplittableRandom generator;

  /** The seed is asked for with the first number, so that it can be the moment of a press. */
  public RandomNumbers(LongSupplier seed) {
    this.seed = seed;
  }

  /** Returns the next number, from 0 to one less than the bound. */
  public int below(int bound) {
    if (bound < 1) {
      throw new IllegalArgumentException("random(" + bound + ") has no number to choose from");
    }
    if (generator == null) {
      generator = new SplittableRandom(seed.getAsLong());
    }
    return generator.nextInt(bound);
  }
}
