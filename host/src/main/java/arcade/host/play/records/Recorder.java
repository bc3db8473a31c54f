package arcade.host.play.records;

import arcade.api.Event;
import arcade.host.base.time.Scheduler;
import arcade.host.play.session.GameListener;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Stores each game that people finish. It is called on the scheduler, and never waits. */
public final class Recorder implements GameListener, AutoCloseable {
  /** Something to store with a game, in the same transaction. */
  @FunctionalInterface
  public interface Attachment {
    void insert(Sql sql, FinishedGame game) throws SQLException;
  }

  private final Database database;
  private final String group;
  private final boolean keepsGames;
  private final Scheduler scheduler;
  private final WriteQueue queue;
  private BiFunction<GameInfo, Event, Optional<Attachment>> attachments =
      (game, result) -> Optional.empty();
  private Runnable afterStoring = () -> {};
  private @Nullable Scoresheet sheet;
  private boolean opened;

  /** Without {@code keepsGames}, only attachments are stored. */
  public Recorder(
      Database database,
      String group,
      boolean keepsGames,
      Scheduler scheduler,
      Consumer<String> warn) {
    this.database = database;
    this.group = group;
    this.keepsGames = keepsGames;
    this.scheduler = scheduler;
    queue = new WriteQueue("records", scheduler, warn);
  }

  /** Has a function asked, with each game's last event, what else to store. */
  public void attach(BiFunction<GameInfo, Event, Optional<Attachment>> toEachGame) {
    attachments = toEachGame;
  }

  /**
   * Reads the database after what has been stored so far, and passes the result to the scheduler.
   */
  public <T> CompletableFuture<?> fetch(Database.Work<T> query, Consumer<T> then) {
    return queue.fetch(() -> database.read(query), then);
  }

  /** Has an action run when a game has been handed over for storing. */
  void afterEachGame(Runnable action) {
    afterStoring = action;
  }

  /** Returns what completes once the games so far are on the disk. */
  public CompletableFuture<?> written() {
    return queue.written();
  }

  @Override
  public void started(GameInfo game) {
    sheet = game.demo() ? null : new Scoresheet(game);
    if (sheet != null && keepsGames && !opened) {
      opened = true;
      // SQLite is loaded, and a bad file reported, before there is a result to lose.
      queue.prepare(() -> database.write(sql -> 0));
    }
  }

  @Override
  public void logged(GameInfo game, Event event) {
    if (sheet != null) {
      sheet.note(event);
    }
  }

  @Override
  public void ended(GameInfo info, Event result) {
    Optional<Attachment> attachment = attachments.apply(info, result);
    if (sheet != null && (keepsGames || attachment.isPresent())) {
      Scoresheet finished = sheet;
      Instant now = scheduler.timeOfDay();
      queue.add(
          () -> database.write(sql -> store(sql, finished.finish(result, group, now), attachment)));
      afterStoring.run();
    }
    sheet = null;
  }

  private FinishedGame store(Sql sql, FinishedGame game, Optional<Attachment> attachment)
      throws SQLException {
    if (keepsGames) {
      game.insert(sql);
    }
    if (attachment.isPresent()) {
      attachment.get().insert(sql, game);
    }
    return game;
  }

  @Override
  public void close() {
    queue.close();
  }
}
