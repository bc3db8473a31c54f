package arcade.host.play.session;

import arcade.api.Screen.Box;
import arcade.api.Screen.Label;
import arcade.host.base.graphics.Bitmap;
import arcade.host.base.graphics.Font;
import java.util.List;

/** Says pixel by pixel what a screen should show, with none of a driver's cleverness. */
public final class ExpectedPicture {
  private ExpectedPicture() {}

  /** Half scale, with text in cells of 6 by 8 from the second column. */
  public static Bitmap oled(List<Box> boxes, List<Label> labels) {
    List<Box> halved =
        boxes.stream()
            .map(b -> new Box(b.x() / 2, b.y() / 2, (b.width() + 1) / 2, (b.height() + 1) / 2))
            .toList();
    return Bitmap.of(
        128,
        64,
        (x, y) -> covered(halved, x, y) || (x > 0 && x < 127 && lettered(labels, 6, x - 1, y)));
  }

  /** Full scale, with text in cells of 8 by 8. */
  public static Bitmap large(List<Box> boxes, List<Label> labels) {
    return Bitmap.of(256, 128, (x, y) -> covered(boxes, x, y) || lettered(labels, 8, x, y));
  }

  private static boolean covered(List<Box> boxes, int x, int y) {
    for (Box box : boxes) {
      if (x >= box.x() && x < box.x() + box.width() && y >= box.y() && y < box.y() + box.height()) {
        return true;
      }
    }
    return false;
  }

  private static boolean lettered(List<Label> labels, int cell, int x, int y) {
    char character = ' ';
    for (Label label : labels) {
      int index = x / cell - label.column();
      if (label.row() == y / 8 && index >= 0 && index < label.text().length()) {
        character = label.text().charAt(index);
      }
    }
    return (Font.column(character, x % cell) >> y % 8 & 1) == 1;
  }
}
