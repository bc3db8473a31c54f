package arcade.host.kinds.lcd;

import static java.time.Duration.ofNanos;

import arcade.host.base.time.Scheduler;
import arcade.host.board.link.Pins;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** An HD44780 wired straight to six pins, with its RW tied to ground. */
final class ParallelLcd extends Hd44780 {
  /** Twice the datasheet's 37 us, with some to spare. */
  private static final Duration EXECUTION_TIME = ofNanos(80_000);

  private final ParallelLcdSpec spec;
  private List<Integer> dataAndRs = List.of();

  ParallelLcd(ParallelLcdSpec spec, Scheduler scheduler) {
    super(scheduler, spec.columns(), spec.rows());
    this.spec = spec;
  }

  @Override
  void setUpPins() {
    // A pull-up is enough for a transistor. On many shields, driving the pin high would short it.
    spec.backlight().ifPresent(context()::input);
    context().output(spec.e(), false);
    dataAndRs =
        context().outputs(Stream.concat(spec.data().stream(), Stream.of(spec.rs())).toList());
  }

  @Override
  List<Runnable> send(List<Integer> nibbles) {
    Pins pins = context().pins();
    int e = context().number(spec.e());
    return nibbles.stream()
        .<Runnable>map(
            nibble ->
                () -> {
                  pins.set(dataAndRs, nibble);
                  pins.edge(e, true);
                  pins.edge(e, false);
                  context().commands().pause(EXECUTION_TIME);
                })
        .toList();
  }
}
