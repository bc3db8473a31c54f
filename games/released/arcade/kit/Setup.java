package arcade.kit;

import arcade.api.Key;
import java.time.Duration;

public final class Setup {
  private Setup() {}
  public Setup option(String name, int value) { throw null; }
  public Setup seed(long value) { throw null; }
  public Setup lag(Duration roundTrip) { throw null; }
  public Setup largeScreen() { throw null; }
  public Setup pad(String name, Key... keys) { throw null; }
  public TestTable start() { throw null; }
}
