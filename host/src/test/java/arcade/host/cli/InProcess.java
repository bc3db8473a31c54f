package arcade.host.cli;

import arcade.host.base.time.VirtualScheduler;
import arcade.host.board.transport.Port;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Optional;

/** Runs the command in this JVM, on the virtual clock and with no terminal. */
public final class InProcess {
  private InProcess() {}

  /** Runs it on a computer that has no serial ports. */
  public static Outcome arcade(String... arguments) {
    return arcade(List.of(), arguments);
  }

  public static Outcome arcade(List<Port> ports, String... arguments) {
    return on(
        new Platform(VirtualScheduler::new, () -> ports, Optional::empty, stop -> {}), arguments);
  }

  public static Outcome on(Platform machine, String... arguments) {
    var out = new StringWriter();
    var err = new StringWriter();
    int status =
        Main.commandLine(machine)
            .setOut(new PrintWriter(out))
            .setErr(new PrintWriter(err))
            .execute(arguments);
    return new Outcome(status, out.toString(), err.toString());
  }
}
