package arcade.games.pong;

import arcade.api.Option;
import arcade.api.Table;
import java.util.Locale;

/**
 * A value on the Options screen. It starts as its option says, and keeps to that option's range.
 */
final class MenuOption {
  private final String title;
  private final Option option;
  private int value;

  MenuOption(String title, Option option, Table table) {
    this.title = title;
    this.option = option;
    value = table.option(option);
  }

  int value() {
    return value;
  }

  void change(int by) {
    int choices = option.max() - option.min() + 1;
    value = option.min() + Math.floorMod(value + by - option.min(), choices);
  }

  void restore() {
    value = option.usual().orElseThrow();
  }

  String text() {
    return String.format(Locale.ROOT, "%-6s%2d", title, value);
  }
}
