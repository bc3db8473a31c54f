package arcade.host.kinds.nespad;

import static java.time.Duration.ofMillis;

import arcade.api.Control;
import arcade.api.Key;
import arcade.api.Moment;
import arcade.host.hardware.drivers.Drivable;
import arcade.host.hardware.drivers.Driver;
import arcade.host.hardware.drivers.DriverContext;
import arcade.host.hardware.drivers.Drivers;
import arcade.host.hardware.drivers.InputState;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;

/** The NES pads on one latch and clock, all read in one scan. */
final class NesPads implements Driver {
  /** The order in which the pad's 4021 shifts its keys out. */
  private static final List<Key> BITS =
      List.of(Key.A, Key.B, Key.SELECT, Key.START, Key.UP, Key.DOWN, Key.LEFT, Key.RIGHT);

  // How long pads may go unread on stock firmware. Both catch a tap of 80 ms; the longer one leaves
  // a slow bus, at nine bytes on the link for one, as much time as can be spared.
  private static final Duration GAP = ofMillis(40);
  private static final Duration GAP_BESIDE_SLOW_BUS = ofMillis(66);

  private final List<NesPadSpec> pads;
  private final Duration longestGap;
  private final InputState controls;

  NesPads(List<NesPadSpec> pads, Drivers drivers) {
    this.pads = pads;
    longestGap =
        drivers.parts().stream().anyMatch(Drivable::hasSlowBus) ? GAP_BESIDE_SLOW_BUS : GAP;
    controls = drivers.controls();
  }

  @Override
  public void attach(DriverContext context) {
    List<Integer> data = pads.stream().map(pad -> context.input(pad.data())).toList();
    context
        .commands()
        .scanPads(
            context.output(pads.get(0).latch(), false),
            context.output(pads.get(0).clock(), false),
            data,
            longestGap,
            (pin, keys, at) -> read(pads.get(data.indexOf(pin)), keys, at));
  }

  private void read(NesPadSpec pad, int keys, Moment at) {
    var states = new HashMap<Control, Boolean>();
    for (int bit = 0; bit < BITS.size(); bit++) {
      states.put(InputState.key(pad, BITS.get(bit)), (keys >> bit & 1) == 1);
    }
    controls.update(states, at);
  }
}
