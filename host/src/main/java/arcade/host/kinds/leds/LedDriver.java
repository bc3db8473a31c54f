package arcade.host.kinds.leds;

import arcade.api.Leds;
import arcade.host.hardware.drivers.Driver;
import arcade.host.hardware.drivers.DriverContext;
import arcade.host.hardware.profile.Pin;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** LEDs, one to a pin. */
final class LedDriver implements Driver, Leds {
  private final LedsSpec spec;
  private final BitSet lit = new BitSet();
  private @Nullable DriverContext context;

  LedDriver(LedsSpec spec) {
    this.spec = spec;
  }

  /** They stay dark until {@link #ready}: an LED from before a cut would be taken for a cue. */
  @Override
  public void attach(DriverContext to) {
    for (Pin pin : spec.pins()) {
      to.commands().guard(to.output(pin, spec.activeLow()), spec.activeLow());
    }
  }

  /** Lights what should be lit, and follows the game from now on. */
  @Override
  public void ready(DriverContext to) {
    context = to;
    lit.stream().forEach(index -> set(index, true));
  }

  @Override
  public void detach() {
    context = null;
  }

  @Override
  public void blank() {
    off();
  }

  @Override
  public int count() {
    return spec.pins().size();
  }

  @Override
  public void set(int index, boolean on) {
    lit.set(Objects.checkIndex(index, count()), on);
    if (context != null) {
      context.pins().set(context.number(spec.pins().get(index)), on != spec.activeLow());
    }
  }
}
