package arcade.api;

public interface Pad {
  boolean has(Key key);
  boolean held(Key key);
}
