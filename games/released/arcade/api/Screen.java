package arcade.api;

import java.util.List;

public interface Screen {
  int WIDTH = 256;
  int HEIGHT = 128;
  int columns();
  int rows();
  void show(List<Box> boxes, List<Label> labels);
  default Label centred(int row, String text) { throw null; }
  record Box(int x, int y, int width, int height) {
  }
  record Label(int column, int row, String text) {
  }
}
