package arcade.host.view.web;

import arcade.api.Timer;
import arcade.host.view.Snapshot;
import arcade.host.view.ViewModel;
import java.time.Duration;

/** The page at the root: it shows whatever game is on, and takes the loopback's presses. */
public final class GamePage implements WebPage {
  /**
   * Pong's steps, 25 ms apart, then leave at least 20 ms apart. Were two to fall within one 17 ms
   * frame of the browser, it would paint only the second.
   */
  private static final Duration LOOK = Duration.ofMillis(5);

  private final ViewModel model;
  private final ControlIds ids = new ControlIds();
  private final RecentReactions reactions;
  private final Tabs tabs;
  private final Timer watching;
  private volatile FrameMessage latest;

  /** Starts watching. Call it on the scheduler's thread. */
  public GamePage(ViewModel model) {
    this.model = model;
    reactions = new RecentReactions(model.session()::stopwatch, this::refresh);
    latest = frame(new PlanMessage(model, ids), model.snapshot());
    tabs = new Tabs(this::update, new PageInput(model, ids, this::refresh));
    model.audience().add(reactions);
    watching = model.watch(LOOK, this::show);
  }

  @Override
  public void route(Routes routes) {
    routes.socket("/socket", tabs::serve);
  }

  private void refresh() {
    show(model.snapshot());
  }

  private void show(Snapshot snapshot) {
    boolean sameGame = snapshot.game().equals(latest.snapshot().game());
    latest = frame(sameGame ? latest.plan() : new PlanMessage(model, ids), snapshot);
    tabs.update();
  }

  private FrameMessage frame(PlanMessage plan, Snapshot snapshot) {
    return new FrameMessage(
        plan,
        snapshot,
        reactions.recent(),
        model.loopback().map(board -> new FrameMessage.Cable(board.isPluggedIn(), board.delay())));
  }

  private TabSocket.Update update() {
    FrameMessage frame = latest;
    return new TabSocket.Update(frame.plan().json(), frame.json());
  }

  @Override
  public void close() {
    watching.cancel();
    tabs.close();
  }
}
