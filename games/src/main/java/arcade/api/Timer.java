package arcade.api;

/** A call that the table will make later. */
@FunctionalInterface
public interface Timer {
  /** Calls it off. Does nothing if it has been made or called off already. */
  void cancel();
}
