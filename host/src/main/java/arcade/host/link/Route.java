package arcade.host.link;

import arcade.host.transport.Transport;

/**
 * The way to a board.
 *
 * @param transport its cable
 * @param trace who hears the traffic
 */
public record Route(Transport transport, Trace trace) {
  /** A way on which nobody listens. */
  public Route(Transport transport) {
    this(transport, Trace.OFF);
  }
}
