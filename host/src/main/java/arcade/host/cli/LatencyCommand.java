package arcade.host.cli;

import arcade.host.checks.Latency;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code arcade latency}. */
@Command(name = "latency", description = "Time the link, and say what that means for play.")
final class LatencyCommand implements Runnable {
  @Spec private CommandSpec spec;
  @Mixin private BoardOptions board = new BoardOptions();

  @Override
  public void run() {
    try (var run = CommandRun.ofCheck(spec, !board.isLoopback())) {
      new Latency(run.waits(), run.printer()::out)
          .measure(board.target(run, board.defaultWiring()).endpoint());
    }
  }
}
