package arcade.host.view.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import arcade.host.cli.Launched;
import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Locator;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A whole game of each, with the real command: by mouse, by touch and by keyboard. */
class GamesInBrowserIT extends InBrowser {
  @TempDir Path folder;

  private Launched play(String words) {
    return Launched.play(folder, (words + " --loopback --web 0 --seed 1").split(" "));
  }

  @Test
  void followMeByMouse() {
    try (var arcade = play("follow-me --set points=2 --set pace-ms=100 --set answer-ms=60000")) {
      Visitor visitor = visit(chromium.laptop(), Visitor.address(arcade));
      arcade.awaitEvent("start", 1);
      visitor.awaitDisplay("Follow Me Press any button");
      visitor.control("keys1 1").click();

      // A host that stalls lights another LED, so the number of rounds is not certain.
      Locator lit = visitor.lit("lights");
      while (arcade.events("win").isEmpty()) {
        lit.or(visitor.page().getByText("wins!")).waitFor();
        for (String number : lit.allTextContents()) {
          visitor.control("keys2 " + number).click();
        }
      }

      assertThat(arcade.awaitEvent("win", 1)).containsEntry("player", 2);
      visitor.awaitDisplay("Player 2 wins!");
      visitor.awaitScores(0, 2);
      List<Map<String, Object>> rounds = arcade.events("round");
      assertThat(visitor.page().locator("#reactions tbody tr").first())
          .containsText("P2 correct" + rounds.get(rounds.size() - 1).get("reaction_ms"));

      visitor.page().locator("#reset").click();

      visitor.awaitScores(0, 0);
      visitor.awaitDisplay("Press any button");
      assertThat(visitor.page().locator("#reactions")).isHidden();
    }
  }

  @Test
  void blowTheMineByTouch() {
    try (var arcade = play("blow-the-mine")) {
      Visitor visitor = visit(chromium.phone(), Visitor.address(arcade));
      arcade.awaitEvent("start", 1);

      lay(visitor, 1, "Right", 2);
      lay(visitor, 2, "Down", 3);
      guess(visitor, 1, "", 1);
      guess(visitor, 2, "Left", 7);
      guess(visitor, 1, "Down", 3);

      visitor.awaitMessage("Player 1 wins!");
      visitor.awaitScores(2, 0);
      assertThat(visitor.lit("blasts1")).hasCount(2);
      assertThat(visitor.lit("field")).hasText(new String[] {"1", "2"});
      assertThat(arcade.events("guess"))
          .extracting(guess -> guess.get("led") + " " + guess.get("hit"))
          .containsExactly("1 true", "7 false", "3 true");
    }
  }

  /** Lays a mine on LED 1, and another one step away. */
  private static void lay(Visitor visitor, int player, String way, int led) {
    visitor.awaitMessage("Player " + player + ", lay two mines");
    visitor.control("stick A").tap();
    visitor.awaitMessage("lay one more");
    visitor.awaitHeld("stick A", false);
    steerAndClick(visitor, way, led);
    visitor.awaitMessage("press your button");
    visitor.control("done" + player + " 1").tap();
  }

  private static void guess(Visitor visitor, int player, String way, int led) {
    visitor.awaitMessage("Player " + player + ", your turn");
    steerAndClick(visitor, way, led);
  }

  private static void steerAndClick(Visitor visitor, String way, int led) {
    if (!way.isEmpty()) {
      visitor.control("stick " + way).tap();
    }
    visitor.lit("field " + led).waitFor();
    visitor.control("stick A").tap();
  }

  @Test
  void pongByTwoPlayersAtOneKeyboard() {
    try (var arcade = play("pong --set score=2 --set speed=1")) {
      Visitor visitor = visit(chromium.laptop(), Visitor.address(arcade));
      Keyboard keyboard = visitor.page().keyboard();
      arcade.awaitEvent("start", 1);
      visitor.awaitPixels(cursorAt(0));

      // Each moves the menu's cursor once, and then stays down for the paddles.
      keyboard.down("w");
      visitor.awaitPixels(cursorAt(2));
      keyboard.down("ArrowDown");
      visitor.awaitPixels(cursorAt(0));
      keyboard.up("ArrowDown");
      visitor.awaitHeld("pad2 Down", false);
      keyboard.down("ArrowDown");
      visitor.awaitPixels(cursorAt(1));
      keyboard.press("Enter");

      visitor.awaitPixels(List.of(1, 0, 1, 1), List.of(126, 63, 1, 1));
      keyboard.up("w");
      visitor.awaitHeld("pad1 Up", false);
      visitor.awaitHeld("pad2 Down", true);
      keyboard.up("ArrowDown");
      Map<String, Object> point = arcade.awaitEvent("point", 1);
      for (int nth = 2; !((List<?>) point.get("scores")).contains(2); nth++) {
        visitor.awaitMessage("Press a button to serve");
        keyboard.press("f");
        point = arcade.awaitEvent("point", nth);
      }

      List<?> scores = (List<?>) point.get("scores");
      visitor.awaitMessage("Player " + arcade.awaitEvent("win", 1).get("player") + " wins!");
      visitor.awaitScores(scores.get(0), scores.get(1));
    }
  }

  /** Returns the cell of the OLED in which the menu's cursor marks an entry. */
  private static List<Integer> cursorAt(int entry) {
    return List.of(24, 8 * (3 + entry), 6, 8);
  }
}
