package arcade.host.board.link;

import arcade.host.board.transport.Transport;

/**
 * The way to a board.
 *
 * @param transport its cable
 * @param trace who hears the traffic
 */
public record Endpoint(Transport transport, Trace trace) {
  /** A way on which nobody listens. */
  public Endpoint(Transport transport) {
    this(transport, Trace.OFF);
  }
}
