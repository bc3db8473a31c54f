package arcade.host.cli;

import arcade.host.base.time.VirtualScheduler;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;

/**
 * Does what most runs do, unseen and on the virtual clock. The launchers note which classes that
 * loads, and have Java keep them ready in an archive.
 */
public final class TrainingRun {
  private TrainingRun() {}

  /**
   * Takes the name of a folder that does not exist, to stand for the user's. Nothing is written.
   */
  public static void main(String[] arguments) {
    System.setProperty("arcade.home", arguments[0]);
    Platform real = Platform.real();
    var virtual = new Platform(VirtualScheduler::new, real.ports(), real.console(), stop -> {});
    var unseen = new PrintWriter(Writer.nullWriter());
    for (String line :
        List.of(
            "play follow-me --demo --set points=1 --loopback-firmware arcade",
            "play pong --demo --set score=1",
            "records")) {
      Main.commandLine(virtual).setOut(unseen).setErr(unseen).execute(line.split(" "));
    }
    Main.commandLine(real)
        .setOut(unseen)
        .setErr(unseen)
        .execute("play", "follow-me", "--port", arguments[0] + "/port");
    System.exit(0);
  }
}
