package arcade.host.play.reload;

import arcade.host.base.text.Problem;
import arcade.host.play.games.SourceText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Timer;
import java.util.TimerTask;

/**
 * Notices each save of a file, by looking at it. A {@code WatchService} takes ten seconds on macOS,
 * and hears nothing from many a school's network drive.
 */
public final class SaveWatcher implements AutoCloseable {
  private static final int LOOK_MS = 80;

  /** Some drives keep times only to two seconds, so the text counts too. */
  private record Version(FileTime time, SourceText text) {}

  private final Path path;
  private final Timer thread = new Timer("saves", true);
  private Object seen;
  private Object reported;

  /** Takes the file as it is now for saved already. */
  public SaveWatcher(Path path) {
    this.path = path;
    seen = version();
    reported = seen;
  }

  /** Has an action run after each save, on a thread that may block. */
  void start(Runnable saved) {
    thread.schedule(
        new TimerTask() {
          @Override
          public void run() {
            look(saved);
          }
        },
        0,
        LOOK_MS);
  }

  /** An editor saves in several steps, so a version counts once it has been seen twice. */
  private void look(Runnable saved) {
    Object now = version();
    if (now.equals(seen) && !now.equals(reported)) {
      reported = now;
      saved.run();
    }
    seen = now;
  }

  /** Returns the file's version, or why it has none. */
  private Object version() {
    try {
      return new Version(Files.getLastModifiedTime(path), SourceText.read(path));
    } catch (IOException | Problem unreadable) {
      return String.valueOf(unreadable.getMessage());
    }
  }

  @Override
  public void close() {
    thread.cancel();
  }
}
