package arcade.api;

import java.util.function.IntPredicate;

public interface Leds {
  int count();
  void set(int index, boolean lit);
  default void light(IntPredicate lit) {}
  default void only(int index) {}
  default void off() {}
}
