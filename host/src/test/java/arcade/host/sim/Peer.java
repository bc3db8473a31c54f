package arcade.host.sim;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Another Firmata client: one of the scripts in bench/peers, running against a board. */
public final class Peer implements AutoCloseable {
  static final String REMEDY = "Run 'npm ci --ignore-scripts --prefix bench/peers' for them.";
  private static final Path FOLDER = Simulator.root().resolve("bench/peers");

  private final Process process;

  private Peer(Process process) {
    this.process = process;
  }

  /** Whether the peers have been installed. */
  public static boolean isAvailable() {
    return Files.isDirectory(FOLDER.resolve("node_modules/johnny-five"));
  }

  /** Starts a script with the board's port as its argument. Its errors go to the test's own. */
  public static Peer start(String script, SimulatedBoard board) {
    try {
      return new Peer(
          new ProcessBuilder("node", FOLDER.resolve(script).toString(), board.port())
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .start());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The script's process. It ends when its input is closed. */
  public Process process() {
    return process;
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
