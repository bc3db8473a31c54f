package arcade.api;

public record Scores(int one, int two) {
  public static final Scores NIL = null;
  public int of(Player player) { throw null; }
  public Scores plus(Player player, int points) { throw null; }
}
