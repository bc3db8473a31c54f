package arcade.host.web;

import arcade.api.Timer;
import arcade.host.loopback.Loopback;
import arcade.host.stage.Picture;
import arcade.host.stage.Stage;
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
final class Gallery implements AutoCloseable {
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
  private final Map<Session, Tab> tabs = new ConcurrentHashMap<>();
  private final Stage stage;
  private final Plan plan;
  private final Reactions reactions;
  private final Optional<Hands> hands;
  private final Timer watching;
  private volatile Frame latest;

  Gallery(Stage stage) {
    this.stage = stage;
    plan = new Plan(stage);
    reactions = new Reactions(stage.session()::stopwatch, this::refresh);
    hands = stage.loopback().map(board -> new Hands(stage.scheduler(), board::hold));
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
    var tab = new Tab(session);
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
    Tab tab = tabs.get(session);
    if (tab == null) {
      return;
    }
    Optional<Command> command = Command.parse(message, plan.controls());
    if (hands.isEmpty()) {
      refuse(session, "With a real board, the page takes no input.");
    } else if (!tab.maySpeak(stage.scheduler().now())) {
      refuse(session, "More than " + Tab.MOST_MESSAGES + " messages in a second.");
    } else if (command.isEmpty()) {
      refuse(session, "Not a command. See docs/browser.md.");
    } else {
      stage.scheduler().post(() -> obey(tab, command.get()));
    }
  }

  private void refuse(Session session, String reason) {
    leave(session).ifPresent(tab -> tab.close(StatusCode.POLICY_VIOLATION, reason));
  }

  private Optional<Tab> leave(Session session) {
    Optional<Tab> left = Optional.ofNullable(tabs.remove(session));
    left.ifPresent(tab -> stage.scheduler().post(() -> hands.ifPresent(all -> all.letGo(tab))));
    return left;
  }

  private void obey(Tab tab, Command command) {
    Loopback board = stage.loopback().orElseThrow();
    if (command instanceof Command.Hold hold) {
      hands.orElseThrow().hold(tab, hold.controls());
      return;
    } else if (command instanceof Command.Delay delay) {
      board.delay(delay.oneWay());
    } else if (command instanceof Command.Plug plug) {
      board.plug(plug.in());
    } else {
      board.pressReset();
    }
    refresh();
  }

  private void refresh() {
    show(stage.picture());
  }

  private void show(Picture picture) {
    latest = frame(picture);
    if (!tabs.isEmpty()) {
      courier.execute(this::deliver);
    }
  }

  private Frame frame(Picture picture) {
    return new Frame(
        picture,
        reactions.recent(),
        stage.loopback().map(board -> new Frame.Cable(board.isPluggedIn(), board.delay())));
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
