package arcade.api;

import java.time.Duration;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.Consumer;

public interface Table {
  <T> T part(Part<T> part);
  OptionalInt optional(Option option);
  default int option(Option option) { throw null; }
  Random random();
  Timer after(Duration delay, Runnable call);
  Timer every(Duration period, Runnable call);
  Timer deadline(Duration delay, Runnable call);
  Timer whenLit(Consumer<Moment> call);
  Timer whenShown(Consumer<Moment> call);
  void cancelTimers();
  Duration lag();
  void quiet();
  default void idle() {}
  void say(String text);
  void show(Scores scores);
  void log(Event event);
  void win(Player winner);
  void rematch();
}
