package arcade.api;

import java.util.Random;

@FunctionalInterface public interface Play {
  void pressed(Presses presses);
  default void resumed() {}
  default Bot bot(Random random) { throw null; }
}
