package arcade.host.bench;

import arcade.host.sim.Peer;
import arcade.host.sim.SimulatedBoard;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;

/** A script of bench/peers that takes orders, each a line of JSON. */
final class PeerScript implements AutoCloseable {
  private final Peer peer;

  /** Starts the script, and waits until it has set its display up. */
  PeerScript(String script, SimulatedBoard board) {
    peer = Peer.start(script, board);
    awaitAnswer();
  }

  /** Gives an order and waits for the board. Returns the {@link System#nanoTime} of its start. */
  long order(Object order) {
    try {
      Writer input = peer.process().outputWriter();
      input.write(JSON.std.asString(order) + "\n");
      input.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Long.parseLong(awaitAnswer());
  }

  private String awaitAnswer() {
    return peer.process().inputReader().lines().findFirst().orElseThrow();
  }

  @Override
  public void close() {
    peer.close();
  }
}
