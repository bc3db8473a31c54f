package arcade.api;

import java.util.function.IntPredicate;

/** A row of LEDs, counted from 0. */
public interface Leds {
  /** Returns how many there are. */
  int count();

  /** Lights one or puts it out. */
  void set(int index, boolean lit);

  /** Lights those that pass the test, and puts out the rest. */
  default void light(IntPredicate lit) {
    for (int index = 0; index < count(); index++) {
      set(index, lit.test(index));
    }
  }

  /** Lights one, and puts out the rest. */
  default void only(int index) {
    light(each -> each == index);
  }

  /** Puts them all out. */
  default void off() {
    light(each -> false);
  }
}
