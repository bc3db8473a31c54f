package arcade.host.check;

import arcade.host.link.Connection;
import arcade.host.link.Link;
import arcade.host.link.Route;
import arcade.host.text.Problem;
import java.util.function.Consumer;

/** A short stay with a board. Unlike a game, it is over if the board is lost. */
public final class Visit implements AutoCloseable, Link.Listener {
  /** The board stopped answering. */
  static final class Lost extends Problem {
    private final Link.Loss loss;

    Lost(Link.Loss loss, String port) {
      super(Kind.NO_BOARD, "The board on " + port + " " + loss.causeAndRemedy());
      this.loss = loss;
    }

    boolean isSilence() {
      return loss == Link.Loss.SILENT;
    }
  }

  private final Waiter waiter;
  private final Route route;
  private final Link link;
  private Consumer<Connection> greeter = connection -> {};

  Visit(Waiter waiter, Route route) {
    this.waiter = waiter;
    this.route = route;
    link = new Link(waiter.scheduler(), route, this);
  }

  /** Asks a board who it is, and leaves again. */
  public static String identify(Waiter waiter, Route route, Consumer<String> out) {
    try (var visit = new Visit(waiter, route)) {
      return visit.connect(out).board().identity();
    }
  }

  /** Returns the words for the wait, which on most boards is over two seconds. */
  static String waitingFor(Route route) {
    return "Waiting for the board on " + route.transport().port().path() + "...";
  }

  /** Returns once a board has answered; if none does, the link's diagnosis ends the check. */
  Connection connect(Consumer<String> out) {
    link.open();
    out.accept(waitingFor(route));
    return waiter.answer(call -> greeter = call);
  }

  @Override
  public void connected(Connection connection, boolean reset) {
    greeter.accept(connection);
  }

  @Override
  public void lost(Link.Loss loss) {
    throw new Lost(loss, route.transport().port().path());
  }

  @Override
  public void close() {
    link.close();
  }
}
