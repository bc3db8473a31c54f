package arcade.kit;

import arcade.api.Control;
import arcade.api.Event;
import arcade.api.Game;
import arcade.api.Key;
import arcade.api.Note;
import arcade.api.Player;
import arcade.api.Scores;
import arcade.api.Screen;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

public final class TestTable {
  private TestTable() {}
  public static Setup of(Game game) { throw null; }
  public TestTable after(Duration time) { throw null; }
  public TestTable until(BooleanSupplier condition) { throw null; }
  public TestTable press(String part, int button) { throw null; }
  public TestTable press(String pad, Key key) { throw null; }
  public TestTable press(Control... controls) { throw null; }
  public TestTable hold(String part, int button) { throw null; }
  public TestTable hold(String pad, Key key) { throw null; }
  public TestTable release(String part, int button) { throw null; }
  public TestTable release(String pad, Key key) { throw null; }
  public TestTable reset() { throw null; }
  public TestTable cutLink() { throw null; }
  public TestTable resume() { throw null; }
  public TestTable letBotPlay() { throw null; }
  public TestTable loseOneTapIn(int count) { throw null; }
  public Duration now() { throw null; }
  public List<Integer> lit(String part) { throw null; }
  public List<String> lcd() { throw null; }
  public List<Screen.Box> boxes() { throw null; }
  public List<Screen.Label> labels() { throw null; }
  public List<String> screenText() { throw null; }
  public List<List<Note>> tunes() { throw null; }
  public String said() { throw null; }
  public List<String> everythingSaid() { throw null; }
  public Scores scores() { throw null; }
  public List<Player> winners() { throw null; }
  public List<Event> events() { throw null; }
  public List<Map<String, Object>> events(String name) { throw null; }
  public int quietMoments() { throw null; }
}
