package arcade.host.view.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.api.Control;
import arcade.api.Key;
import arcade.host.cli.Launched;
import arcade.host.hardware.profile.Profiles;
import arcade.host.sim.Breadboard;
import arcade.host.sim.Model;
import arcade.host.sim.NeedsSimulator;
import arcade.host.sim.SimulatedBoard;
import arcade.host.sim.Sketch;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page beside real firmware. */
@NeedsSimulator
class OnlookersIT extends InBrowser {
  @TempDir Path folder;

  private Launched play(SimulatedBoard board, String game, String profile) {
    return Launched.play(folder, game, "--profile", profile, "--port", board.port(), "--web", "0");
  }

  @Test
  void itKeepsTheScoreTakesNoInputAndGivesNoMineAway() {
    try (var board = SimulatedBoard.booted(Model.UNO, Sketch.STANDARD_FIRMATA)) {
      var wiring = new Breadboard(board, Profiles.shipped("blow-the-mine"));
      try (var arcade = play(board, "blow-the-mine", "blow-the-mine")) {
        String address = Visitor.address(arcade);
        Client listener = Client.reading(address);
        Visitor visitor = visit(chromium.laptop(), address);
        arcade.awaitEvent("start", 1);

        for (String button : List.of("done1", "done2")) {
          wiring.tap("stick", Key.DOWN, Key.A, Key.DOWN, Key.A);
          visitor.awaitMessage("press your button");
          wiring.tap(new Control(button, 0));
        }
        visitor.awaitMessage("Player 1, your turn");
        wiring.tap("stick", Key.DOWN, Key.A);

        visitor.awaitScores(1, 0);
        assertThat(visitor.page().locator("button:visible, input:visible, .led")).hasCount(0);
        // The mines are on 3 and 6. Only the players' numbers and the scores are ever sent.
        assertThat(listener.messages)
            .allSatisfy(
                message -> {
                  assertThat(Client.parse(message)).containsEntry("parts", List.of());
                  assertThat(message.replace(board.port(), "")).doesNotContain("3", "6", "field");
                });
        listener.send("reset");
        assertThat(listener.farewell())
            .isEqualTo("1008 With a real board, the page takes no input.");
      }
    }
  }

  @Test
  void itIsTheScreenOfAProfileThatHasNone() {
    try (var board = SimulatedBoard.booted(Model.UNO, Sketch.STANDARD_FIRMATA)) {
      var wiring = new Breadboard(board, Profiles.shipped("pong-kit"));
      try (var arcade = play(board, "pong", "pong-kit")) {
        Visitor visitor = visit(chromium.laptop(), Visitor.address(arcade));
        arcade.awaitEvent("start", 1);
        visitor.awaitDisplay("P O N G > 1 Player");

        wiring.tap("pad2", Key.DOWN);
        visitor.awaitDisplay("> 2 Player");
        wiring.tap("pad2", Key.A);

        visitor.awaitPixels(List.of(2, 64, 1, 1), List.of(252, 64, 1, 1));
        visitor.awaitDisplay("Player 2 scores");
        visitor.awaitScores(0, 1);
      }
    }
  }
}
