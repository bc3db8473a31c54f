package arcade.host.bench;

import arcade.host.cli.Launched;
import arcade.host.sim.BoardEvent.ByteUp;
import arcade.host.sim.Model;
import arcade.host.sim.SimulatedBoard;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** The real command, through its launcher: how soon it is ready, and what waiting costs. */
final class Startup {
  /** Time for the compiler to finish with what starting up gave it. */
  private static final Duration SETTLING = Duration.ofSeconds(2);

  private Startup() {}

  static void measure(Trial trial) {
    trial.onBoard(Model.UNO, board -> followMe(trial, board));
    trial.onBoard(
        Model.UNO,
        board -> {
          PongProfile.PADS.wire(board);
          try (var arcade = launch(board, "pong", "pong-pads")) {
            waiting(trial, board, arcade, "Pong's menu on `pong-pads`", false);
          }
        });
  }

  private static void followMe(Trial trial, SimulatedBoard board) {
    board.resetOnOpen(true);
    board.attachLcd(FollowMeRun.LCD_ADDRESS);
    board.traceBytes(true);
    var prompt = new AtomicLong();
    new LcdReplay(board).whenever("Press any button", prompt::set);

    try (var arcade = launch(board, "follow-me", "follow-me")) {
      board.traceBytes(false);
      long answered = board.events(ByteUp.class).get(0).micros();
      trial.put(
          "From the board's first byte to the prompt on the LCD",
          Figure.millis((prompt.get() - answered) / 1e3, 0).atMost(1000));

      waiting(trial, board, arcade, "Follow Me's prompt", true);
    }
  }

  static Launched launch(SimulatedBoard board, String game, String profile) {
    var arcade =
        Launched.play(
            Computer.scratchFolder(), game, "--profile", profile, "--port", board.port(), "--yes");
    arcade.awaitEvent("start", 1);
    return arcade;
  }

  private static void waiting(
      Trial trial, SimulatedBoard board, Launched arcade, String where, boolean idle) {
    board.runFor(SETTLING);
    Duration wait = Duration.ofSeconds(trial.samples(8));
    Duration before = processorTime(arcade);
    board.runFor(wait);
    Duration used = processorTime(arcade).minus(before);
    trial.put(
        "%s: share of a core over %d s".formatted(where, wait.toSeconds()),
        Figure.percent((double) used.toNanos() / wait.toNanos()).under(5).onlyIf(idle));
    trial.put(
        where + ": most resident memory",
        Figure.of(Computer.peakMegabytes(arcade.process()), 0, " MB").under(150));
  }

  private static Duration processorTime(Launched arcade) {
    return arcade.process().info().totalCpuDuration().orElseThrow();
  }
}
