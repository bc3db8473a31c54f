package arcade.host.hardware.drivers;

import arcade.host.base.time.Scheduler;
import arcade.host.board.link.Pins;
import arcade.host.hardware.profile.PartSpec.ParallelLcdSpec;
import java.util.List;
import java.util.stream.Stream;

/** An HD44780 wired straight to six pins, with its RW tied to ground. */
final class ParallelLcd extends Hd44780 {
  private final ParallelLcdSpec spec;
  private List<Integer> dataAndRs = List.of();

  ParallelLcd(ParallelLcdSpec spec, Scheduler scheduler) {
    super(scheduler, spec.columns(), spec.rows());
    this.spec = spec;
  }

  @Override
  void setUpPins() {
    hookup().output(spec.e(), false);
    dataAndRs =
        hookup().outputs(Stream.concat(spec.data().stream(), Stream.of(spec.rs())).toList());
  }

  @Override
  List<Runnable> send(List<Integer> nibbles) {
    Pins pins = hookup().pins();
    int e = hookup().number(spec.e());
    return nibbles.stream()
        .<Runnable>map(
            nibble ->
                () -> {
                  pins.set(dataAndRs, nibble);
                  pins.edge(e, true);
                  pins.edge(e, false);
                })
        .toList();
  }
}
