package arcade.host.view.terminal;

import arcade.api.Bot;
import arcade.api.Control;
import arcade.api.Key;
import arcade.host.base.graphics.PartState;
import arcade.host.hardware.loopback.Loopback;
import arcade.host.view.KeyMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Presses the loopback's buttons for the keys struck. A terminal reports no release, so a keystroke
 * is a short hold, which key repeat prolongs.
 */
public final class Keyboard implements Consumer<String> {
  private static final Map<Key, Key> OPPOSITES =
      Map.of(Key.UP, Key.DOWN, Key.DOWN, Key.UP, Key.LEFT, Key.RIGHT, Key.RIGHT, Key.LEFT);

  private final Loopback loopback;
  private final Supplier<KeyMap> keys;

  public Keyboard(Loopback loopback, Supplier<KeyMap> keys) {
    this.loopback = loopback;
    this.keys = keys;
  }

  @Override
  public void accept(String key) {
    switch (key) {
      case Console.CTRL_R -> loopback.pressReset();
      case Console.CTRL_U -> loopback.plug(!loopback.isPluggedIn());
      default -> keys.get().control(key).ifPresent(this::tap);
    }
  }

  private void tap(Control control) {
    if (loopback.circuit().look(control.part()).orElse(null) instanceof PartState.Controller) {
      Key opposite = OPPOSITES.get(Key.values()[control.index()]);
      if (opposite != null) {
        loopback.hold(new Control(control.part(), opposite.ordinal()), false);
      }
    }
    loopback.tap(control, Bot.Hands.TAP);
  }
}
