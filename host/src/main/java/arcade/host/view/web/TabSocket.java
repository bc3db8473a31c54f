package arcade.host.view.web;

import java.time.Duration;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.jspecify.annotations.Nullable;

/** One page's socket. It sends one message at a time, so a slow tab only misses pictures. */
final class TabSocket {
  /** The most that a page may send in a second. Two players' fingers come to a quarter of it. */
  static final int MOST_MESSAGES = 200;

  private static final long SECOND = Duration.ofSeconds(1).toNanos();

  private final Session session;
  private boolean sending;
  private @Nullable String waiting;
  private long secondBegan;
  private int heard;

  TabSocket(Session session) {
    this.session = session;
  }

  /** Sends a message when the last has gone, unless a newer one has come by then. */
  void show(String message) {
    synchronized (this) {
      if (sending) {
        waiting = message;
        return;
      }
      sending = true;
    }
    send(message);
  }

  private void send(String message) {
    session.sendText(message, Callback.from(this::sent, failure -> session.disconnect()));
  }

  private void sent() {
    String next;
    synchronized (this) {
      next = waiting;
      waiting = null;
      sending = next != null;
    }
    if (next != null) {
      send(next);
    }
  }

  /** Counts a message that came at this time, and returns whether it is within the limit. */
  synchronized boolean maySpeak(long nanos) {
    if (nanos - secondBegan >= SECOND) {
      secondBegan = nanos;
      heard = 0;
    }
    return ++heard <= MOST_MESSAGES;
  }

  void close(int status, String reason) {
    session.close(status, reason, Callback.NOOP);
  }
}
