package arcade.host.hardware.loopback;

import arcade.api.Control;
import arcade.api.Key;
import arcade.host.base.graphics.PartState;
import arcade.host.base.time.Scheduler;
import arcade.host.hardware.profile.I2cSpec;
import arcade.host.hardware.profile.PartSpec;
import arcade.host.hardware.profile.Pin;
import arcade.host.hardware.profile.PinUse;
import arcade.host.hardware.profile.Profile;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The fake board's pins as a part's model sees them, and the controls that a person holds. */
public final class FakeWiring {
  private final Scheduler scheduler;
  private final Profile profile;
  private final PinHeader header;
  private final Map<String, DoubleConsumer> knobs = new HashMap<>();
  private final Map<String, Supplier<PartState>> looks = new HashMap<>();
  private final Map<String, Runnable> watchers = new LinkedHashMap<>();
  private final Map<Control, Runnable> effects = new LinkedHashMap<>();
  private final Set<Control> held = new HashSet<>();

  FakeWiring(Scheduler scheduler, Profile profile, PinHeader header) {
    this.scheduler = scheduler;
    this.profile = profile;
    this.header = header;
    header.onOutputs(() -> watchers.values().forEach(Runnable::run));
  }

  /** Says how a part looks at any time. */
  public void show(PartSpec part, Supplier<PartState> look) {
    looks.put(part.name(), look);
  }

  /** Has a part look like a pad, or a joystick, with the keys that are held. */
  public void showPad(PartSpec pad, boolean stick) {
    show(
        pad,
        () ->
            new PartState.Controller(
                pad.name(), stick, pad.keys(), heldKeys(pad), OptionalDouble.empty()));
  }

  public Set<Key> heldKeys(PartSpec pad) {
    var down = EnumSet.allOf(Key.class);
    down.removeIf(key -> !isHeld(new Control(pad.name(), key.ordinal())));
    return down;
  }

  /** Says what happens when a part is turned to a position from -1 to 1. */
  public void onTurn(PartSpec knob, DoubleConsumer effect) {
    knobs.put(knob.name(), effect);
  }

  public Scheduler scheduler() {
    return scheduler;
  }

  /** Has a part's chip told whenever an output changes. */
  public void onOutputs(PartSpec part, Runnable watcher) {
    watchers.put(part.name(), watcher);
  }

  /** Adds a control, and what happens when it is pressed or let go. */
  public void onHold(Control control, Runnable effect) {
    effects.put(control, effect);
  }

  public boolean isHeld(Control control) {
    return held.contains(control);
  }

  /** Puts a chip on the bus, at the first of its part's addresses that is free. */
  public void plug(I2cSpec part, I2cChip chip) {
    part.addresses(profile.parts()).stream()
        .filter(address -> !header.bus().containsKey(address))
        .findFirst()
        .ifPresent(address -> header.bus().put(address, chip));
  }

  public boolean drives(Pin pin, boolean high) {
    return header.drives(number(pin), high);
  }

  public boolean isHigh(Pin pin) {
    return drives(pin, true);
  }

  /** Returns the levels of some outputs as bits, the first in the lowest. */
  public int value(List<Pin> pins) {
    return IntStream.range(0, pins.size()).map(bit -> isHigh(pins.get(bit)) ? 1 << bit : 0).sum();
  }

  public int hertz(Pin pin) {
    return header.hertz(number(pin));
  }

  public void ground(Pin pin, boolean closed) {
    header.ground(number(pin), closed);
  }

  public void voltage(Pin pin, int reading) {
    header.voltage(number(pin), reading);
  }

  /** Wires a push button to ground, or to 5 V with a pull-down. */
  void button(PinUse button) {
    Control control = button.control();
    Runnable contact =
        button.isActiveHigh()
            ? () -> header.tie(number(button.pin()), isHeld(control))
            : () -> ground(button.pin(), isHeld(control));
    onHold(control, contact);
    contact.run();
  }

  void turn(String part, double position) {
    knobs.getOrDefault(part, any -> {}).accept(position);
  }

  Optional<PartState> look(String part) {
    return Optional.ofNullable(looks.get(part)).map(Supplier::get);
  }

  List<Control> controls() {
    return List.copyOf(effects.keySet());
  }

  void hold(Control control, boolean down) {
    Runnable effect = effects.get(control);
    if (effect != null && (down ? held.add(control) : held.remove(control))) {
      effect.run();
    }
  }

  private int number(Pin pin) {
    return header.pinout().number(pin);
  }
}
