package arcade.host.cli;

import arcade.host.base.text.Problem;
import arcade.host.base.text.Words;
import arcade.host.board.link.Endpoint;
import arcade.host.board.link.NoFirmata;
import arcade.host.board.transport.SerialTransport;
import arcade.host.board.transport.Transport;
import arcade.host.checks.flash.Backups;
import arcade.host.checks.flash.Flasher;
import arcade.host.checks.flash.SketchImage;
import arcade.host.hardware.profile.ConfigFolder;
import java.io.PrintWriter;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code arcade flash}. */
@Command(
    name = "flash",
    description = "Put ArcadeFirmata, or another sketch, on an Uno, a Nano or a Mega.")
final class FlashCommand implements Runnable {
  @Spec private CommandSpec spec;

  @Option(
      names = "--port",
      paramLabel = "PORT",
      description = "The board's serial port. Without it, arcade finds the board.")
  private @Nullable String port;

  @Option(
      names = "--hex",
      paramLabel = "FILE",
      description = "Write this Intel HEX file, such as a backup.")
  private @Nullable Path hex;

  @Option(names = "--no-backup", description = "Do not save the board's present sketch first.")
  private boolean noBackup;

  @Option(names = "--yes", description = "Do not ask before writing.")
  private boolean yes;

  @Override
  public void run() {
    SketchImage sketch = hex == null ? SketchImage.ARCADE_FIRMATA : SketchImage.of(hex);
    try (var run = new CommandRun(spec, true)) {
      if (!yes && run.console().isEmpty()) {
        throw Problem.badInput(
            "flash replaces the board's sketch, and has no terminal to ask at. Add --yes.");
      }
      String path = port != null ? port : PortChoice.choose(run);
      if (!yes && !agrees(run, path, sketch, !noBackup)) {
        throw Problem.noBoard("Nothing was written.");
      }
      flasher(spec, run, path).flash(sketch, backups(), !noBackup);
    }
  }

  /**
   * Runs a command. If that finds a bootloader but no Firmata, it names flash, or offers it and
   * goes on.
   */
  static void offerAround(CommandSpec spec, Runnable command) {
    try {
      command.run();
    } catch (NoFirmata missing) {
      try (var run = new CommandRun(spec, true)) {
        Flasher flasher = flasher(spec, run, missing.port());
        if (!flasher.findsBootloader()) {
          throw missing;
        }
        String advice =
            missing.getMessage()
                + "\nIts bootloader answers, so `arcade flash` can put ArcadeFirmata on it, with no IDE.";
        if (run.console().isEmpty()) {
          throw Problem.noBoard(advice);
        }
        advice.lines().forEach(run.printer()::out);
        if (!agrees(run, missing.port(), SketchImage.ARCADE_FIRMATA, true)) {
          throw Problem.noBoard("Nothing was written.");
        }
        flasher.flash(SketchImage.ARCADE_FIRMATA, backups(), true);
      }
      command.run();
    }
  }

  static Backups backups() {
    return new Backups(ConfigFolder.ofUser().folder().resolve("backups"));
  }

  private static boolean agrees(CommandRun run, String path, SketchImage sketch, boolean saved) {
    run.printer()
        .out(
            "Put %s on the board on %s? Its present sketch is %s. [y/N]"
                .formatted(sketch.name(), path, saved ? "saved first" : "lost"));
    return run.waits().<Boolean>answer(run.console().orElseThrow()::askYesOrNo);
  }

  /** Its lines are written at once, so that they keep their places among the bars. */
  private static Flasher flasher(CommandSpec spec, CommandRun run, String path) {
    PrintWriter out = spec.commandLine().getOut();
    var endpoint =
        new Endpoint(new SerialTransport(run.scheduler(), path, Transport.STANDARD_BAUD));
    return new Flasher(
        run.waits(),
        endpoint,
        line -> out.println(Words.printable(line)),
        new ProgressBars(out, run.console().isPresent()));
  }
}
