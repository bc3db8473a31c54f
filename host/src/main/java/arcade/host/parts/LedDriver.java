package arcade.host.parts;

import arcade.api.Leds;
import arcade.host.profile.PartSpec.LedsSpec;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** LEDs, one to a pin. */
final class LedDriver implements Driver, Leds {
  private final LedsSpec spec;
  private final BitSet lit = new BitSet();
  private @Nullable Hookup hookup;

  LedDriver(LedsSpec spec) {
    this.spec = spec;
  }

  @Override
  public void attach(Hookup to) {
    hookup = to;
    for (int index = 0; index < count(); index++) {
      int pin = to.output(spec.pins().get(index), lit.get(index) != spec.activeLow());
      to.dialect().guard(pin, spec.activeLow());
    }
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
