package arcade.host.board.link;

import arcade.host.board.transport.Port;
import java.util.function.IntConsumer;

/** Remembers the speed at which each board's sketch answered, so that it is tried first. */
public interface BaudMemory {
  /** Remembers nothing. */
  BaudMemory NONE =
      new BaudMemory() {
        @Override
        public void recall(Port port, IntConsumer found) {}

        @Override
        public void remember(Port port, int baud) {}
      };

  /** Calls back on the scheduler, if a speed is known. */
  void recall(Port port, IntConsumer found);

  void remember(Port port, int baud);
}
