package arcade.host.kinds.leds;

import arcade.api.Leds;
import arcade.api.Part;
import arcade.host.base.text.Words;
import arcade.host.hardware.diagnostics.Findings;
import arcade.host.hardware.diagnostics.SelfTestContext;
import arcade.host.hardware.diagnostics.SelfTestContext.Stage;
import arcade.host.hardware.diagnostics.Tester;
import arcade.host.hardware.profile.PinUse;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Lights each LED in turn, and asks which one lit. */
final class LedCheck {
  private final SelfTestContext test;
  private final Findings findings;
  private final LedsSpec part;
  private final List<PinUse> watched = new ArrayList<>();

  LedCheck(SelfTestContext test, LedsSpec part) {
    this.test = test;
    this.part = part;
    findings = test.findings();
  }

  /** An LED may yet light for a pin of another part, so it is judged after all have been driven. */
  void addSteps() {
    test.at(Stage.ALL_OFF, this::goDark);
    test.at(Stage.LIGHTS, () -> leds(part).filter(this::light).forEach(watched::add));
    test.at(Stage.LIGHTS_TRACED, () -> leds(part).forEach(this::judge));
  }

  /** Returns a part's LEDs, unless they cannot be switched off. */
  private Stream<PinUse> leds(LedsSpec of) {
    return findings.isToChange(of, "active-low") ? Stream.empty() : of.uses().stream();
  }

  private void judge(PinUse led) {
    if (!watched.contains(led)) {
      findings.unseen(part);
    } else if (!findings.isFound(led)) {
      findings.fault(
          part,
          led
              + " never lit: it is dead, the wrong way round, or on another pin. Its long leg"
              + " goes towards "
              + (part.activeLow() ? "5V." : "the pin."));
    } else if (led.index() == 0) {
      findings.tried(part, Words.counted(part.pins().size(), "LED"));
    }
  }

  private void goDark() {
    var answer =
        test.confirm(
            "Every LED of " + part.name() + " should be dark.",
            part,
            look -> part.uses().stream().noneMatch(led -> Tester.isLit(led, look)));
    if (answer == Tester.Answer.NO) {
      findings.fault(
          part,
          "%s has an LED lit while switched off. Wire each from its pin to %s."
              .formatted(part.name(), part.activeLow() ? "5V" : "GND"));
      findings.needs(part, "active-low", !part.activeLow());
    }
  }

  /** Drives one LED's pin, and returns whether anyone was watching. */
  private boolean light(PinUse led) {
    Leds leds = test.part(Part.leds(part.name(), part.pins().size()));
    leds.only(led.index());
    String colour = part.colours().get(led.index()).name().toLowerCase(Locale.ROOT);
    var answer =
        test.confirm(
            "%s (%s, pin %s) should be lit, and no other.".formatted(led.name(), colour, led.pin()),
            part,
            look -> Tester.isLit(led, look));
    if (answer == Tester.Answer.YES) {
      findings.found(led, led.pin());
    } else if (answer == Tester.Answer.NO) {
      var all = test.profile().parts(LedsSpec.class).stream().flatMap(this::leds);
      test.tester()
          .whichIsLit(led, all.filter(other -> !other.equals(led)).toList())
          .ifPresent(lit -> litWrongly(led, lit));
    }
    leds.off();
    return answer != Tester.Answer.NOBODY_SAW;
  }

  private void litWrongly(PinUse driven, PinUse lit) {
    findings.found(lit, driven.pin());
    if (lit.equals(driven)) {
      findings.fault(
          driven.part(),
          driven
              + " lights another LED too. Give each its own breadboard row, and keep bare legs apart.");
    }
  }
}
