package arcade.api;

public record Moment(long nanos, long errorNanos) {
  public Elapsed since(Moment earlier) { throw null; }
  public boolean isBefore(Moment other) { throw null; }
}
