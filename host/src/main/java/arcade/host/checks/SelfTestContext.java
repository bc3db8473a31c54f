package arcade.host.checks;

import arcade.api.Control;
import arcade.host.base.time.Scheduler;
import arcade.host.hardware.drivers.DriverContext;
import arcade.host.hardware.drivers.Peripherals;
import arcade.host.hardware.profile.PartSpec;
import arcade.host.hardware.profile.Pin;
import arcade.host.hardware.profile.PinUse;
import arcade.host.hardware.profile.Pinout;
import arcade.host.hardware.profile.Profile;
import java.time.Duration;
import java.util.List;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/**
 * What the trials of a self-test work with.
 *
 * @param profile what is said to be wired
 * @param rig its parts, set up on the board
 * @param tester who looks and presses
 * @param waiter how to wait
 * @param survey where to write down what is seen
 */
record SelfTestContext(
    Profile profile, Peripherals rig, Tester tester, BlockingWait waiter, Findings survey) {
  /**
   * Longer than any bounce, which on a press looks like a release, and on a release like a press.
   */
  private static final Duration STILLNESS = Duration.ofMillis(60);

  /** Returns the profile's parts of a kind. */
  <P extends PartSpec> List<P> parts(Class<P> kind) {
    return profile.parts().stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  DriverContext hookup() {
    return rig.hookup().orElseThrow();
  }

  /** Returns the pins that nothing should be on, where a wire in the wrong hole may turn up. */
  List<Pin> sparePins() {
    Pinout pinout = hookup().pinout();
    var spare = new TreeSet<>(pinout.digital());
    for (PartSpec part : profile.parts()) {
      PinUse.of(part).forEach(use -> spare.remove(pinout.number(use.pin())));
      if (part instanceof PartSpec.I2cSpec) {
        pinout.i2c().forEach(spare::remove);
      }
    }
    return spare.stream().map(pinout::pin).filter(pin -> !survey.isTaken(pin)).toList();
  }

  /** Waits until the board has done as it was told, and has the tester confirm it. */
  Tester.Answer confirm(String claim, PartSpec part, Tester.Evidence evidence) {
    waiter.answer(rig::whenShown);
    return tester.confirm("  " + claim, part, evidence);
  }

  void work(String request, Control control, BooleanSupplier noticed) {
    tester.work("  " + request, control, noticed);
  }

  /** Waits for a control to be let go and to stop bouncing, and returns whether it was. */
  boolean awaitRelease(BooleanSupplier released) {
    Scheduler scheduler = waiter.scheduler();
    var lastHeld = new AtomicLong(scheduler.now());
    return waiter.until(
        () -> {
          if (!released.getAsBoolean()) {
            lastHeld.set(scheduler.now());
          }
          return scheduler.now() - lastHeld.get() >= STILLNESS.toNanos();
        },
        tester.patience());
  }
}
