package arcade.host.bench;

import arcade.host.sim.Actions;
import arcade.host.sim.Model;
import arcade.host.sim.SimulatedBoard;
import java.util.function.Consumer;

/** How soon the host notices that its board has gone. */
final class LostLinks {
  private LostLinks() {}

  static void measure(Trial trial) {
    notice(trial, "An unplug", Actions::unplug, LostLinks::replug);
    notice(trial, "A board that falls silent", Actions::freeze, Actions::thaw);
  }

  private static void replug(SimulatedBoard board) {
    board.replug();
    board.skipBlink();
  }

  private static void notice(
      Trial trial, String what, Consumer<Actions> fault, Consumer<SimulatedBoard> repair) {
    var times = new Samples();
    trial.onBoard(
        Model.UNO,
        board -> {
          board.attachLcd(FollowMeRun.LCD_ADDRESS);
          try (var host =
              new BackgroundSession(board, BackgroundSession.builtIn("follow-me"), "follow-me")) {
            while (times.count() < trial.samples(5)) {
              long at = board.now() + trial.microsBetween(50, 250);
              fault.accept(board.at(at));
              times.add((host.next("link").nanoTime() - board.toNanoTime(at)) / 1e6);
              repair.accept(board);
              host.next("link");
            }
          }
        });
    trial.put(
        "%s: time to notice, worst of %d".formatted(what, times.count()),
        Figure.millis(times.worst(), 0).atMost(1000));
  }
}
