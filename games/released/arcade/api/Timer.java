package arcade.api;

@FunctionalInterface public interface Timer {
  void cancel();
}
