package arcade.api;

public interface Buttons {
  boolean held(int index);
}
