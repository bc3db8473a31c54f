package arcade.games.pong;

import arcade.api.Scores;
import arcade.api.Screen;
import arcade.api.Screen.Box;
import arcade.api.Screen.Label;
import arcade.api.Table;
import java.util.ArrayList;
import java.util.List;

/** Where things go on the screen. Text is laid out on eight lines, whatever the screen has. */
final class ScreenLayout {
  private static final int LINES = 8;
  private static final int MENU_WIDTH = 12;

  private final Screen screen;

  ScreenLayout(Table table) {
    screen = table.part(Pong.SCREEN);
  }

  void court(List<Box> boxes, Scores scores) {
    screen.show(boxes, scoreLabels(scores));
  }

  void menu(PongMenu menu) {
    var labels = new ArrayList<>(List.of(screen.centred(row(1), menu.title())));
    int line = 3;
    for (String text : menu.lines()) {
      labels.add(new Label((screen.columns() - MENU_WIDTH) / 2, row(line++), text));
    }
    screen.show(List.of(), labels);
  }

  void notice(String news, Scores scores) {
    var labels = new ArrayList<>(scoreLabels(scores));
    labels.add(screen.centred(row(3), news));
    labels.add(screen.centred(row(5), "Press a button"));
    screen.show(List.of(), labels);
  }

  private List<Label> scoreLabels(Scores scores) {
    String one = String.valueOf(scores.one());
    int inset = screen.columns() * 3 / 8;
    return List.of(
        new Label(inset - one.length(), 0, one),
        new Label(screen.columns() - inset, 0, String.valueOf(scores.two())));
  }

  private int row(int line) {
    return line * screen.rows() / LINES;
  }
}
