package arcade.host.play.records;

import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/** The records as a table for a spreadsheet: a row for each entry, whether it counts or not. */
public final class Export {
  private static final List<String> HEADINGS =
      List.of(
          "game_number",
          "time",
          "game",
          "group",
          "player",
          "name",
          "versus",
          "measure",
          "terms",
          "round",
          "result",
          "reaction_ms",
          "error_ms",
          "rally",
          "score",
          "counts");

  private static final String ENTRIES =
      """
      SELECT game, datetime(ended_ms / 1000, 'unixepoch', 'localtime'), game_name, class, player,
        name, versus, measure, terms, nullif(round, 0), result,
        iif(measure = 'reaction', value, NULL), error_ms, iif(measure = 'rally', value, NULL),
        iif(measure = 'score', value, NULL), iif(ranked, 'yes', 'no')
      FROM entry CROSS JOIN series ON series.id = series CROSS JOIN person ON person.id = person
        CROSS JOIN game ON game.id = game
      WHERE
      """
          + Selection.CONDITION
          + " ORDER BY game, position";

  private Export() {}

  /** Writes the file, and returns how many rows follow its headings. */
  public static long write(Database database, Selection selection, Path file, Spreadsheet form) {
    var count = new AtomicLong();
    form.export(
        file,
        HEADINGS,
        sheet ->
            database.read(
                sql -> {
                  sql.forEach(
                      ENTRIES,
                      row -> {
                        sheet.accept(cells(row));
                        count.incrementAndGet();
                      },
                      selection.values());
                  return count;
                }));
    return count.get();
  }

  private static List<Optional<Object>> cells(ResultSet row) throws SQLException {
    var cells = new ArrayList<Optional<Object>>();
    for (int column = 1; column <= HEADINGS.size(); column++) {
      cells.add(Optional.ofNullable(row.getObject(column)));
    }
    return cells;
  }
}
