package arcade.api;

public enum Key {
  A, B, SELECT, START, UP, DOWN, LEFT, RIGHT;
  public boolean isDirection() { throw null; }
}
