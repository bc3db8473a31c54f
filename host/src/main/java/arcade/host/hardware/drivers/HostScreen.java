package arcade.host.hardware.drivers;

import arcade.api.Screen;
import arcade.host.base.graphics.Bitmap;
import arcade.host.base.graphics.PartState;
import java.util.BitSet;
import java.util.List;

/** A screen that is on no pin: the terminal or the page draws it. */
final class HostScreen implements Driver, Screen {
  private final String name;
  private List<Box> boxes = List.of();
  private List<Label> labels = List.of();

  HostScreen(String name) {
    this.name = name;
  }

  PartState look() {
    var pixels = new BitSet();
    for (Box box : boxes) {
      int left = Math.max(box.x(), 0);
      int right = Math.min(box.x() + box.width(), WIDTH);
      int bottom = Math.min(box.y() + box.height(), HEIGHT);
      for (int y = Math.max(box.y(), 0); y < bottom && left < right; y++) {
        pixels.set(y * WIDTH + left, y * WIDTH + right);
      }
    }
    return new PartState.PixelDisplay(
        name,
        Bitmap.of(WIDTH, HEIGHT, (x, y) -> pixels.get(y * WIDTH + x)),
        TextGrid.of(columns(), rows(), labels));
  }

  @Override
  public int columns() {
    return WIDTH / 8;
  }

  @Override
  public int rows() {
    return HEIGHT / 8;
  }

  @Override
  public void show(List<Box> newBoxes, List<Label> newLabels) {
    boxes = List.copyOf(newBoxes);
    labels = List.copyOf(newLabels);
  }

  @Override
  public void attach(DriverContext hookup) {}

  @Override
  public void detach() {}

  @Override
  public void blank() {
    show(List.of(), List.of());
  }
}
