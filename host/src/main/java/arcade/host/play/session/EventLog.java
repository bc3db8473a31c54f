package arcade.host.play.session;

import arcade.api.Event;
import arcade.host.base.text.Problem;
import arcade.host.base.text.Words;
import arcade.host.base.time.Scheduler;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.function.Consumer;

/** Writes each event as a line of JSON, whole and at once. */
public final class EventLog implements AutoCloseable {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSSX", Locale.ROOT)
          .withZone(ZoneOffset.UTC);

  private final Path file;
  private final OutputStream out;

  private final Consumer<String> warn;
  private boolean failed;

  /**
   * Opens the log. An existing file is added to, so that no earlier game is lost.
   *
   * @throws Problem if it cannot be opened
   */
  public EventLog(Path file, Consumer<String> warn) {
    this.file = file;
    this.warn = warn;
    try {
      out = Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw Problem.badInput(
          String.format(
              "Cannot open the event log %s: %s. Give --events a file that you can write.",
              file, Words.reason(e)));
    }
  }

  /** Returns a listener that writes the events down, with this clock's time of day. */
  public SessionListener timedBy(Scheduler clock) {
    return new SessionListener() {
      @Override
      public void logged(Event event) {
        write(event, clock.timeOfDay());
      }
    };
  }

  private void write(Event event, Instant time) {
    if (failed) {
      return;
    }
    var object = new LinkedHashMap<String, Object>();
    object.put("event", event.name());
    object.put("time", TIME.format(time));
    event.fields().forEach(object::putIfAbsent);
    try {
      out.write((JSON.std.asString(object) + "\n").getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      failed = true;
      warn.accept(
          String.format(
              "Cannot write the event log %s: %s. The game goes on without it.",
              file, Words.reason(e)));
    }
  }

  @Override
  public void close() {
    try {
      out.close();
    } catch (IOException e) {
      // Nothing is buffered, so no line is left to lose.
    }
  }
}
