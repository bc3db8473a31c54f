package arcade.api;

public enum Player {
  ONE, TWO;
  public int number() { throw null; }
  public Player other() { throw null; }
  public <T> T pick(T forOne, T forTwo) { throw null; }
  public String toString() { throw null; }
}
