package arcade.host.checks;

import arcade.api.Control;
import arcade.api.Key;
import arcade.api.Pad;
import arcade.api.Part;
import arcade.host.base.text.Words;
import arcade.host.hardware.profile.PartSpec.NesPadSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Asks for each key of each NES pad, and sees what the scans make of it. */
final class NesPadCheck {
  private static final List<Key> KEYS = List.of(Key.values());

  private final SelfTestContext shop;
  private final Findings survey;
  private final List<NesPadSpec> pads;

  NesPadCheck(SelfTestContext shop) {
    this.shop = shop;
    survey = shop.survey();
    pads = shop.parts(NesPadSpec.class);
  }

  private record Press(NesPadSpec pad, Key key) {}

  void run() {
    for (NesPadSpec pad : pads) {
      List<String> stuck =
          held().stream().filter(press -> press.pad().equals(pad)).map(p -> word(p.key())).toList();
      if (stuck.isEmpty()) {
        ask(pad);
      } else {
        survey.fault(
            pad,
            "%s reads as holding %s all the time. %s"
                .formatted(pad.name(), String.join(", ", stuck), wires(pad)));
      }
    }
  }

  private void ask(NesPadSpec pad) {
    var dead = new ArrayList<String>();
    for (Key key : KEYS) {
      List<Press> seen = press(pad, key);
      if (seen.isEmpty()) {
        dead.add(word(key));
      } else if (seen.size() == 1 && seen.get(0).key() == key) {
        survey.found(SignalWire.of(pad).get(0), seen.get(0).pad().data());
      } else {
        garbled(pad, key, seen);
        return;
      }
      if (key == Key.B && dead.size() == 2) {
        survey.fault(pad, pad.name() + " is dead: neither A nor B came through. " + wires(pad));
        return;
      }
    }
    if (!dead.isEmpty()) {
      survey.fault(
          pad,
          "%s answers, but nothing came of %s. Clean its contacts, or use another pad."
              .formatted(pad.name(), String.join(", ", dead)));
    }
    survey.tried(pad, Report.counted(KEYS.size(), "button"));
  }

  /**
   * With latch and clock swapped, each tick loads the pad afresh, so A repeats up to the last bit.
   */
  private void garbled(NesPadSpec pad, Key key, List<Press> seen) {
    if (key == Key.A && seen.contains(new Press(pad, Key.RIGHT))) {
      survey.fault(
          pad,
          pad.name() + " reads A as every button: latch and clock may be swapped. " + wires(pad));
      for (NesPadSpec sharer : pads) {
        if (sharer.latch().equals(pad.latch())) {
          survey.needs(sharer, "latch", Findings.toml(pad.clock()));
          survey.needs(sharer, "clock", Findings.toml(pad.latch()));
        }
      }
    } else {
      List<String> names = seen.stream().map(press -> word(press.key())).toList();
      survey.fault(
          pad,
          "%s reads %s as %s. %s"
              .formatted(pad.name(), word(key), String.join(", ", names), wires(pad)));
    }
  }

  private List<Press> press(NesPadSpec pad, Key key) {
    List<Press> before = held();
    Supplier<List<Press>> fresh =
        () -> held().stream().filter(press -> !before.contains(press)).toList();
    shop.work(
        "Press and release %s button %s (data pin %s)."
            .formatted(pad.name(), word(key), pad.data()),
        new Control(pad.name(), key.ordinal()),
        () -> !fresh.get().isEmpty());
    List<Press> seen = fresh.get();
    if (!shop.awaitRelease(() -> fresh.get().isEmpty())) {
      survey.fault(
          pad,
          "%s button %s stays down. Free it, or use another pad.".formatted(pad.name(), word(key)));
    }
    return seen;
  }

  private List<Press> held() {
    var held = new ArrayList<Press>();
    for (NesPadSpec spec : pads) {
      Pad pad = shop.rig().part(Part.pad(spec.name())).orElseThrow();
      KEYS.stream().filter(pad::held).forEach(key -> held.add(new Press(spec, key)));
    }
    return held;
  }

  private static String wires(NesPadSpec pad) {
    return "Check its wires: latch to pin %s, clock to %s, data to %s, and 5V and GND."
        .formatted(pad.latch(), pad.clock(), pad.data());
  }

  private static String word(Key key) {
    return Words.capitalised(key.name());
  }
}
