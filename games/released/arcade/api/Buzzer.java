package arcade.api;

import java.util.List;

@FunctionalInterface public interface Buzzer {
  void play(List<Note> tune);
  default void beep(int hertz, int millis) {}
}
