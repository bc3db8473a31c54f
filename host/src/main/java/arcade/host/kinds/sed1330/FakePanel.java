package arcade.host.kinds.sed1330;

import arcade.host.base.graphics.PartState;
import arcade.host.hardware.loopback.FakeWiring;
import org.jspecify.annotations.Nullable;

/** The chip on the fake board's pins. It takes a byte as WR rises, while CS is low. */
final class FakePanel {
  private final Sed1330Spec spec;
  private final FakeWiring board;
  private final Sed1330Chip chip = new Sed1330Chip();
  private boolean wr;
  private @Nullable PartState look;

  FakePanel(Sed1330Spec spec, FakeWiring board) {
    this.spec = spec;
    this.board = board;
  }

  void watchBus() {
    boolean rises = !wr && board.isHigh(spec.wr());
    wr = board.isHigh(spec.wr());
    if (!board.isHigh(spec.reset())) {
      chip.reset();
      look = null;
    } else if (rises && !board.isHigh(spec.cs())) {
      chip.write(board.isHigh(spec.a0()), board.value(spec.data()));
      look = null;
    }
  }

  PartState look() {
    if (look == null) {
      look =
          new PartState.PixelDisplay(
              spec.name(), PartState.ScreenStyle.PANEL, chip.graphics(), chip.text());
    }
    return look;
  }
}
