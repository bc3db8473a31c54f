package arcade.host.view.terminal;

import arcade.host.play.session.Scoreboard;
import arcade.host.view.ViewModel;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Shows a stage as well as the terminal can, if there is one, and passes its keys to the loopback.
 */
public final class TerminalView implements AutoCloseable {
  private final ViewModel stage;
  private final Printer printer;
  private final @Nullable FullScreen screen;

  /**
   * Starts showing.
   *
   * @param verbose whether much is being written to standard error
   * @param page the address of the page that shows the game too; empty if there is none
   */
  public TerminalView(
      ViewModel stage, Optional<Console> console, Printer printer, boolean verbose, String page) {
    this.stage = stage;
    this.printer = printer;
    console.ifPresent(
        keys -> stage.loopback().ifPresent(board -> keys.onKey(new Keyboard(board, stage.keys()))));
    if (!page.isEmpty()) {
      printer.out("Open " + page);
    }
    if (console.isPresent() && console.get().canDraw(verbose)) {
      printer.drain();
      screen = new FullScreen(console.get(), stage, page);
      return;
    }
    screen = null;
    stage.audience().add(new LineView(printer));
    if (console.isPresent() && stage.loopback().isPresent()) {
      new PartRenderer(stage.keys()).controls(stage.picture().gadgets()).forEach(printer::out);
    } else if (stage.loopback().isEmpty()
        && page.isEmpty()
        && !stage.picture().gadgets().isEmpty()) {
      printer.err(
          "This profile's screen is the computer's. To see it, use a terminal or add --web.");
    }
  }

  /** Says that the board has yet to answer. */
  public void waitingFor(String port) {
    stage.audience().paused("Waiting for the board on " + port + "...");
  }

  /** Gives the terminal back, and leaves the last word of the game on it. */
  @Override
  public void close() {
    if (screen != null) {
      screen.close();
      Scoreboard.Status last = stage.picture().status();
      last.warnings().forEach(printer::err);
      if (last.won()) {
        printer.out(last.message());
      }
      last.scores().ifPresent(new LineView(printer)::scored);
    }
  }
}
