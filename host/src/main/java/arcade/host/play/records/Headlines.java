package arcade.host.play.records;

import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** A line about each leaderboard, for a cabinet that is left alone. Ask it on the scheduler. */
public final class Headlines implements Supplier<List<String>> {
  private final Recorder recorder;
  private final Selection selection;
  private final List<String> games;
  private List<String> lines = List.of();
  private CompletableFuture<?> reading = CompletableFuture.completedFuture(null);

  /** Only the leaderboards of these games are spoken of. */
  public Headlines(Recorder recorder, Selection selection, List<String> games) {
    this.recorder = recorder;
    this.selection = selection;
    this.games = games;
    recorder.afterEachGame(this::refresh);
  }

  /** Returns the lines as last read, and reads again: another board may have set a record. */
  @Override
  public List<String> get() {
    if (reading.isDone()) {
      refresh();
    }
    return lines;
  }

  private void refresh() {
    reading = recorder.fetch(this::read, fresh -> lines = fresh);
  }

  private List<String> read(Sql sql) throws SQLException {
    return Leaderboards.of(sql, selection).stream()
        .filter(board -> games.contains(board.game()))
        .map(Leaderboard::headline)
        .toList();
  }
}
