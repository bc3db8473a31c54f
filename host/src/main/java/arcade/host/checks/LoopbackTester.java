package arcade.host.checks;

import arcade.api.Control;
import arcade.host.base.graphics.PartState;
import arcade.host.hardware.loopback.Loopback;
import arcade.host.hardware.profile.PartSpec;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tests the loopback, by pressing its buttons and reading the models of its parts. */
public final class LoopbackTester extends Tester {
  private final BlockingWait waiter;
  private final Consumer<String> out;
  private final Loopback loopback;

  public LoopbackTester(BlockingWait waiter, Consumer<String> out, Loopback loopback) {
    this.waiter = waiter;
    this.out = out;
    this.loopback = loopback;
  }

  @Override
  String introduction() {
    return "On the loopback, arcade watches the parts and presses the buttons itself.";
  }

  @Override
  Answer confirm(String claim, PartSpec part, Evidence evidence) {
    out.accept(claim);
    return waiter.until(() -> evidence.isIn(look(part)), patience()) ? Answer.YES : Answer.NO;
  }

  @Override
  Optional<SignalWire> whichIsLit(SignalWire driven, List<SignalWire> others) {
    return others.stream().filter(led -> LedCheck.isLit(led, look(led.part()))).findFirst();
  }

  @Override
  void work(String request, Control control, BooleanSupplier noticed) {
    out.accept(request);
    loopback.hold(control, true);
    waiter.until(noticed, patience());
    loopback.hold(control, false);
  }

  @Override
  Duration patience() {
    return Duration.ofSeconds(1).plus(loopback.delay().multipliedBy(4));
  }

  private @Nullable PartState look(PartSpec part) {
    return loopback.circuit().look(part.name()).orElse(null);
  }
}
