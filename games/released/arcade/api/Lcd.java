package arcade.api;

public interface Lcd {
  int columns();
  void show(String... rows);
}
