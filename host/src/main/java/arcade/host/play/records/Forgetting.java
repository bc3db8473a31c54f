package arcade.host.play.records;

import arcade.host.base.text.Problem;
import arcade.host.base.text.Words;
import java.sql.SQLException;

/**
 * Takes a person or a group out of the database for good. Their opponents keep their own results.
 *
 * @param name the person; empty for everyone in the group
 * @param group the class; empty for that name in every class
 */
public record Forgetting(String name, String group) {
  private static final String PEOPLE =
      "SELECT id FROM person WHERE ?1 IN ('', name_key) AND ?2 IN ('', class_key)";
  private static final String ENTRANTS =
      "name_key = ?1 AND tournament IN (SELECT id FROM tournament WHERE ?2 IN ('', class_key))";

  /**
   * What they were taken out of.
   *
   * @param games how many games
   * @param tournaments how many tournaments
   */
  public record Removed(long games, int tournaments) {}

  /** Checks that somebody is named. */
  public Forgetting {
    if (Database.key(name + group).isEmpty()) {
      throw Problem.badInput("Say whom to forget: a name, or --group and a group.");
    }
  }

  /** Throws a {@link Problem} if there is nobody of that name, or no such group. */
  public Removed applyTo(Database database) {
    Removed removed = database.write(this::remove);
    database.compact();
    return removed;
  }

  private Removed remove(Sql sql) throws SQLException {
    Object[] keys = {Database.key(name), Database.key(group)};
    long games =
        sql.number(
            "SELECT count(DISTINCT game) FROM entry JOIN series ON series.id = series"
                + " WHERE person IN ("
                + PEOPLE
                + ")",
            keys);
    int people = sql.update("DELETE FROM person WHERE id IN (" + PEOPLE + ")", keys);
    int tournaments =
        name.isBlank()
            ? sql.update("DELETE FROM tournament WHERE class_key = ?", Database.key(group))
            : leaveTournaments(sql, keys);
    if (people + tournaments == 0) {
      throw notFound(sql);
    }
    return new Removed(games, tournaments);
  }

  /** The others' matches need the place, so it stays: withdrawn, and under a number. */
  private static int leaveTournaments(Sql sql, Object[] keys) throws SQLException {
    sql.update(
        "INSERT INTO step (tournament, seed) SELECT tournament, seed FROM entrant WHERE "
            + ENTRANTS,
        keys);
    return sql.update(
        "UPDATE entrant SET name = 'Removed ' || (seed + 1), name_key = 'removed ' || (seed + 1) WHERE "
            + ENTRANTS,
        keys);
  }

  private Problem notFound(Sql sql) throws SQLException {
    String suggestion =
        name.isBlank()
            ? Words.didYouMean(group, Leaderboards.groups(sql))
            : Words.didYouMean(name, Leaderboards.names(sql));
    return Problem.badInput(
        "The records have no %s, so nothing was removed. %sSee `arcade records`."
            .formatted(this, suggestion));
  }

  @Override
  public String toString() {
    return name.isBlank() ? "group " + group : name + (group.isEmpty() ? "" : " in group " + group);
  }
}
