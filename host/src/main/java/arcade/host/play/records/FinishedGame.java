package arcade.host.play.records;

import java.sql.SQLException;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game as it is stored.
 *
 * @param uid tells it from every other, on any laptop
 * @param game its name
 * @param ended when
 * @param loopback whether it was played on the fake board
 * @param versus the computer's level, or empty between people
 * @param group the class that it is filed under, or empty
 * @param names player 1's and player 2's
 * @param entries all that was measured in it
 */
public record FinishedGame(
    String uid,
    String game,
    Instant ended,
    boolean loopback,
    String versus,
    String group,
    List<String> names,
    List<Entry> entries) {

  /**
   * One thing that one player did.
   *
   * @param player 1 or 2
   * @param measure what kind of thing
   * @param terms what it must share with another to be compared, such as Pong's speed; or empty
   * @param round the round or trial, from 1; 0 for the game as a whole
   * @param result such as won, valid or early
   * @param value the measurement, if there was one
   * @param errorMillis a reaction time's bound
   * @param counts whether it may set a record
   */
  public record Entry(
      int player,
      Measure measure,
      String terms,
      int round,
      String result,
      @Nullable Double value,
      @Nullable Double errorMillis,
      boolean counts) {}

  /** Adds it to the database, unless it is there already. */
  public void insert(Sql sql) throws SQLException {
    String newGame = "INSERT OR IGNORE INTO game (uid, ended_ms, versus) VALUES (?, ?, ?)";
    if (sql.update(newGame, uid, ended.toEpochMilli(), versus) == 0) {
      return;
    }
    long id = sql.number("SELECT last_insert_rowid()");
    var known = new HashMap<List<Object>, Long>();
    for (int position = 0; position < entries.size(); position++) {
      Entry entry = entries.get(position);
      List<Object> key = List.of(entry.player(), entry.measure(), entry.terms(), entry.counts());
      if (!known.containsKey(key)) {
        known.put(key, series(sql, entry));
      }
      sql.update(
          "INSERT INTO entry VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
          id,
          position,
          known.get(key),
          entry.player(),
          entry.round(),
          entry.result(),
          entry.value(),
          entry.errorMillis());
    }
  }

  /** Takes a game out of the leaderboards. */
  public static void remove(Sql sql, String uid) throws SQLException {
    sql.update("DELETE FROM entry WHERE game = (SELECT id FROM game WHERE uid = ?)", uid);
  }

  /** The empty updates make SQLite return the id of a row that was there. */
  private long series(Sql sql, Entry entry) throws SQLException {
    String name = names.get(entry.player() - 1);
    long person =
        sql.number(
            """
            INSERT INTO person (name, name_key, class, class_key) VALUES (?, ?, ?, ?)
            ON CONFLICT DO UPDATE SET name = name RETURNING id
            """,
            name,
            Database.key(name),
            group,
            Database.key(group));
    return sql.number(
        """
        INSERT INTO series (person, game_name, loopback, measure, terms, ranked)
        VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET ranked = ranked RETURNING id
        """,
        person,
        game,
        loopback,
        entry.measure().word(),
        entry.terms(),
        entry.counts() && versus.isEmpty());
  }
}
