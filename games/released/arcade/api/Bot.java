package arcade.api;

import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;

@FunctionalInterface public interface Bot {
  Duration PERIOD = null;
  void act(Hands hands);
  default Bot pausing(Supplier<Duration> thought) { throw null; }
  interface Hands {
    Duration TAP = null;
    List<Control> controls();
    void tap(Control control);
    void hold(Control control, boolean down);
  }
}
