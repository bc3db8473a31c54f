package arcade.host.view.web;

import arcade.api.Timer;
import arcade.host.hardware.loopback.Loopback;
import arcade.host.view.Snapshot;
import arcade.host.view.ViewModel;
import io.javalin.websocket.WsConfig;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;

/** The open tabs. Pictures go out to them from a thread of its own, and their commands come in. */
final class PageSockets implements AutoCloseable {
  static final int MOST_TABS = 16;

  /**
   * Pong's steps, 25 ms apart, then leave at least 20 ms apart. Were two to fall within one 17 ms
   * frame of the browser, it would paint only the second.
   */
  private static final Duration LOOK = Duration.ofMillis(5);

  private final ThreadPoolExecutor courier =
      new ThreadPoolExecutor(
          1,
          1,
          0,
          TimeUnit.SECONDS,
          new ArrayBlockingQueue<>(1),
          new ThreadPoolExecutor.DiscardOldestPolicy());
  private final Map<Session, TabSocket> tabs = new ConcurrentHashMap<>();
  private final ViewModel stage;
  private final PlanMessage plan;
  private final RecentReactions reactions;
  private final Optional<HeldControls> hands;
  private final Timer watching;
  private volatile FrameMessage latest;

  PageSockets(ViewModel stage) {
    this.stage = stage;
    plan = new PlanMessage(stage);
    reactions = new RecentReactions(stage.session()::stopwatch, this::refresh);
    hands = stage.loopback().map(board -> new HeldControls(stage.scheduler(), board::hold));
    latest = frame(stage.picture());
    stage.audience().add(reactions);
    watching = stage.watch(LOOK, this::show);
  }

  /** Says what happens on a socket. The handlers run on the server's threads. */
  void serve(WsConfig socket) {
    socket.onConnect(context -> join(context.session));
    socket.onMessage(context -> hear(context.session, context.message()));
    socket.onBinaryMessage(context -> refuse(context.session, "Send text only."));
    socket.onClose(context -> leave(context.session));
  }

  private synchronized void join(Session session) {
    var tab = new TabSocket(session);
    if (tabs.size() >= MOST_TABS) {
      tab.close(
          StatusCode.TRY_AGAIN_LATER,
          "The game is open in " + MOST_TABS + " other tabs. Close one of them.");
      return;
    }
    tab.show(plan.json());
    tabs.put(session, tab);
    courier.execute(this::deliver);
  }

  private void hear(Session session, String message) {
    TabSocket tab = tabs.get(session);
    if (tab == null) {
      return;
    }
    Optional<PageCommand> command = PageCommand.parse(message, plan.controls());
    if (hands.isEmpty()) {
      refuse(session, "With a real board, the page takes no input.");
    } else if (!tab.maySpeak(stage.scheduler().now())) {
      refuse(session, "More than " + TabSocket.MOST_MESSAGES + " messages in a second.");
    } else if (command.isEmpty()) {
      refuse(session, "Not a command. See docs/browser.md.");
    } else {
      stage.scheduler().post(() -> obey(tab, command.get()));
    }
  }

  private void refuse(Session session, String reason) {
    leave(session).ifPresent(tab -> tab.close(StatusCode.POLICY_VIOLATION, reason));
  }

  private Optional<TabSocket> leave(Session session) {
    Optional<TabSocket> left = Optional.ofNullable(tabs.remove(session));
    left.ifPresent(tab -> stage.scheduler().post(() -> hands.ifPresent(all -> all.letGo(tab))));
    return left;
  }

  private void obey(TabSocket tab, PageCommand command) {
    Loopback board = stage.loopback().orElseThrow();
    if (command instanceof PageCommand.Hold hold) {
      hands.orElseThrow().hold(tab, hold.controls());
      return;
    } else if (command instanceof PageCommand.Delay delay) {
      board.delay(delay.oneWay());
    } else if (command instanceof PageCommand.Plug plug) {
      board.plug(plug.in());
    } else {
      board.pressReset();
    }
    refresh();
  }

  private void refresh() {
    show(stage.picture());
  }

  private void show(Snapshot picture) {
    latest = frame(picture);
    if (!tabs.isEmpty()) {
      courier.execute(this::deliver);
    }
  }

  private FrameMessage frame(Snapshot picture) {
    return new FrameMessage(
        picture,
        reactions.recent(),
        stage.loopback().map(board -> new FrameMessage.Cable(board.isPluggedIn(), board.delay())));
  }

  private void deliver() {
    String json = latest.json();
    tabs.values().forEach(tab -> tab.show(json));
  }

  @Override
  public void close() {
    watching.cancel();
    courier.shutdown();
  }
}
