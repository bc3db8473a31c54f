package arcade.host.checks;

import arcade.api.Leds;
import arcade.api.Part;
import arcade.host.base.graphics.PartState;
import arcade.host.hardware.profile.PartSpec.LedsSpec;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Lights each LED in turn, and asks which one lit. */
final class LedCheck {
  private final SelfTestContext shop;
  private final Findings survey;

  LedCheck(SelfTestContext shop) {
    this.shop = shop;
    survey = shop.survey();
  }

  void run() {
    List<LedsSpec> parts = shop.parts(LedsSpec.class).stream().filter(this::goesDark).toList();
    List<SignalWire> leds = parts.stream().flatMap(part -> SignalWire.of(part).stream()).toList();
    List<SignalWire> watched = leds.stream().filter(led -> light(led, leds)).toList();
    for (SignalWire led : leds) {
      if (!watched.contains(led)) {
        survey.unseen(led.part());
      } else if (!survey.isFound(led)) {
        survey.fault(
            led.part(),
            led
                + " never lit: it is dead, the wrong way round, or on another pin. Its long leg"
                + " goes towards "
                + (((LedsSpec) led.part()).activeLow() ? "5V." : "the pin."));
      } else if (led.index() == 0) {
        survey.tried(led.part(), Report.counted(SignalWire.of(led.part()).size(), "LED"));
      }
    }
  }

  private boolean goesDark(LedsSpec part) {
    var answer =
        shop.confirm(
            "Every LED of " + part.name() + " should be dark.",
            part,
            look -> SignalWire.of(part).stream().noneMatch(led -> isLit(led, look)));
    if (answer == Tester.Answer.NO) {
      survey.fault(
          part,
          "%s has an LED lit while switched off. Wire each from its pin to %s."
              .formatted(part.name(), part.activeLow() ? "5V" : "GND"));
      survey.needs(part, "active-low", !part.activeLow());
    }
    return answer != Tester.Answer.NO;
  }

  /** Drives one LED's pin, and returns whether anyone was watching. */
  private boolean light(SignalWire led, List<SignalWire> all) {
    var spec = (LedsSpec) led.part();
    Leds leds = shop.rig().part(Part.leds(spec.name(), spec.pins().size())).orElseThrow();
    leds.only(led.index());
    String colour = spec.colours().get(led.index()).name().toLowerCase(Locale.ROOT);
    var answer =
        shop.confirm(
            "%s (%s, pin %s) should be lit, and no other.".formatted(led.name(), colour, led.pin()),
            spec,
            look -> isLit(led, look));
    if (answer == Tester.Answer.YES) {
      survey.found(led, led.pin());
    } else if (answer == Tester.Answer.NO) {
      shop.tester()
          .whichIsLit(led, all.stream().filter(other -> !other.equals(led)).toList())
          .ifPresent(lit -> litWrongly(led, lit));
    }
    leds.off();
    return answer != Tester.Answer.NOBODY_SAW;
  }

  private void litWrongly(SignalWire driven, SignalWire lit) {
    survey.found(lit, driven.pin());
    if (lit.equals(driven)) {
      survey.fault(
          driven.part(),
          driven
              + " lights another LED too. Give each its own breadboard row, and keep bare legs apart.");
    }
  }

  static boolean isLit(SignalWire led, @Nullable PartState look) {
    return look instanceof PartState.Lights lamps
        && led.index() < lamps.lit().size()
        && lamps.lit().get(led.index());
  }
}
