package arcade.api;

public record Control(String part, int index) {
  public static Control of(Part<Buttons> buttons, int index) { throw null; }
  public static Control of(Part<Pad> pad, Key key) { throw null; }
}
