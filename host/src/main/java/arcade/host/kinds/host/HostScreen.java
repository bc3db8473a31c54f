package arcade.host.kinds.host;

import arcade.api.Screen;
import arcade.host.base.graphics.Bitmap;
import arcade.host.base.graphics.PartState;
import arcade.host.hardware.drivers.Driver;
import arcade.host.hardware.drivers.DriverContext;
import arcade.host.hardware.drivers.TextGrid;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** A screen that is on no pin: the terminal or the page draws it. */
final class HostScreen implements Driver, Screen {
  private final String name;
  private List<Box> boxes = List.of();
  private List<Label> labels = List.of();

  HostScreen(String name) {
    this.name = name;
  }

  @Override
  public Optional<PartState> look() {
    var pixels = new BitSet();
    for (Box box : boxes) {
      int left = Math.max(box.x(), 0);
      int right = Math.min(box.x() + box.width(), WIDTH);
      int bottom = Math.min(box.y() + box.height(), HEIGHT);
      for (int y = Math.max(box.y(), 0); y < bottom && left < right; y++) {
        pixels.set(y * WIDTH + left, y * WIDTH + right);
      }
    }
    return Optional.of(
        new PartState.PixelDisplay(
            name,
            PartState.ScreenStyle.HOST,
            Bitmap.of(WIDTH, HEIGHT, (x, y) -> pixels.get(y * WIDTH + x)),
            TextGrid.of(columns(), rows(), labels)));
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
  public void attach(DriverContext context) {}

  @Override
  public void blank() {
    show(List.of(), List.of());
  }
}
