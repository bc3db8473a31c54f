package arcade.host.hardware.drivers;

import arcade.api.Leds;
import arcade.host.hardware.profile.PartSpec.LedsSpec;
import arcade.host.hardware.profile.Pin;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** LEDs, one to a pin. */
final class LedDriver implements Driver, Leds {
  private final LedsSpec spec;
  private final BitSet lit = new BitSet();
  private @Nullable DriverContext hookup;

  LedDriver(LedsSpec spec) {
    this.spec = spec;
  }

  /** They stay dark until {@link #reveal}: an LED from before a cut would be taken for a cue. */
  @Override
  public void attach(DriverContext to) {
    for (Pin pin : spec.pins()) {
      to.dialect().guard(to.output(pin, spec.activeLow()), spec.activeLow());
    }
  }

  /** Lights what should be lit, and follows the game from now on. */
  void reveal(DriverContext to) {
    hookup = to;
    lit.stream().forEach(index -> set(index, true));
  }

  @Override
  public void detach() {
    hookup = null;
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
    if (hookup != null) {
      hookup.pins().set(hookup.number(spec.pins().get(index)), on != spec.activeLow());
    }
  }
}
