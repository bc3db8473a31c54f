package arcade.host.hardware.drivers;

import arcade.api.Control;
import arcade.api.Key;
import arcade.api.Moment;
import arcade.host.hardware.profile.PartSpec.NesPadSpec;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;

/** The NES pads on one latch and clock, all read in one scan. */
final class NesPads implements Driver {
  /** The order in which the pad's 4021 shifts its keys out. */
  private static final List<Key> BITS =
      List.of(Key.A, Key.B, Key.SELECT, Key.START, Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT);

  private final List<NesPadSpec> pads;
  private final Duration longestGap;
  private final InputState controls;

  NesPads(List<NesPadSpec> pads, Duration longestGap, InputState controls) {
    this.pads = pads;
    this.longestGap = longestGap;
    this.controls = controls;
  }

  @Override
  public void attach(DriverContext hookup) {
    List<Integer> data = pads.stream().map(pad -> hookup.input(pad.data())).toList();
    hookup
        .dialect()
        .scanPads(
            hookup.output(pads.get(0).latch(), false),
            hookup.output(pads.get(0).clock(), false),
            data,
            longestGap,
            (pin, keys, at) -> read(pads.get(data.indexOf(pin)), keys, at));
  }

  @Override
  public void detach() {}

  private void read(NesPadSpec pad, int keys, Moment at) {
    var states = new HashMap<Control, Boolean>();
    for (int bit = 0; bit < BITS.size(); bit++) {
      states.put(InputState.key(pad, BITS.get(bit)), (keys >> bit & 1) == 1);
    }
    controls.update(states, at);
  }
}
