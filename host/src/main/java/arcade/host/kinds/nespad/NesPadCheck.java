package arcade.host.kinds.nespad;

import arcade.api.Control;
import arcade.api.Key;
import arcade.api.Pad;
import arcade.api.Part;
import arcade.host.base.text.Words;
import arcade.host.hardware.diagnostics.Findings;
import arcade.host.hardware.diagnostics.SelfTestContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Asks for each key of each NES pad, and sees what the scans make of it. */
final class NesPadCheck {
  private static final List<Key> KEYS = List.of(Key.values());

  private final SelfTestContext test;
  private final Findings findings;
  private final List<NesPadSpec> pads;

  NesPadCheck(SelfTestContext test) {
    this.test = test;
    findings = test.findings();
    pads = test.profile().parts(NesPadSpec.class);
  }

  private record Press(NesPadSpec pad, Key key) {}

  void run(NesPadSpec pad) {
    List<String> stuck =
        held().stream().filter(press -> press.pad().equals(pad)).map(p -> word(p.key())).toList();
    if (stuck.isEmpty()) {
      ask(pad);
    } else {
      findings.fault(
          pad,
          "%s reads as holding %s all the time. %s"
              .formatted(pad.name(), String.join(", ", stuck), wires(pad)));
    }
  }

  private void ask(NesPadSpec pad) {
    var dead = new ArrayList<String>();
    for (Key key : KEYS) {
      List<Press> seen = press(pad, key);
      if (seen.isEmpty()) {
        dead.add(word(key));
      } else if (seen.size() == 1 && seen.get(0).key() == key) {
        findings.found(pad.dataLine(), seen.get(0).pad().data());
      } else {
        garbled(pad, key, seen);
        return;
      }
      if (key == Key.B && dead.size() == 2) {
        findings.fault(pad, pad.name() + " is dead: neither A nor B came through. " + wires(pad));
        return;
      }
    }
    if (!dead.isEmpty()) {
      findings.fault(
          pad,
          "%s answers, but nothing came of %s. Clean its contacts, or use another pad."
              .formatted(pad.name(), String.join(", ", dead)));
    }
    findings.tried(pad, Words.counted(KEYS.size(), "button"));
  }

  /**
   * With latch and clock swapped, each tick loads the pad afresh, so A repeats up to the last bit.
   */
  private void garbled(NesPadSpec pad, Key key, List<Press> seen) {
    if (key == Key.A && seen.contains(new Press(pad, Key.RIGHT))) {
      findings.fault(
          pad,
          pad.name() + " reads A as every button: latch and clock may be swapped. " + wires(pad));
      for (NesPadSpec sharer : pads) {
        if (sharer.latch().equals(pad.latch())) {
          findings.needs(sharer, "latch", pad.clock().toml());
          findings.needs(sharer, "clock", pad.latch().toml());
        }
      }
    } else {
      List<String> names = seen.stream().map(press -> word(press.key())).toList();
      findings.fault(
          pad,
          "%s reads %s as %s. %s"
              .formatted(pad.name(), word(key), String.join(", ", names), wires(pad)));
    }
  }

  private List<Press> press(NesPadSpec pad, Key key) {
    List<Press> before = held();
    Supplier<List<Press>> fresh =
        () -> held().stream().filter(press -> !before.contains(press)).toList();
    test.requests()
        .work(
            "Press and release %s button %s (data pin %s)."
                .formatted(pad.name(), word(key), pad.data()),
            new Control(pad.name(), key.ordinal()),
            () -> !fresh.get().isEmpty());
    List<Press> seen = fresh.get();
    if (!test.requests().awaitRelease(() -> fresh.get().isEmpty())) {
      findings.fault(
          pad,
          "%s button %s stays down. Free it, or use another pad.".formatted(pad.name(), word(key)));
    }
    return seen;
  }

  private List<Press> held() {
    var held = new ArrayList<Press>();
    for (NesPadSpec spec : pads) {
      Pad pad = test.part(Part.pad(spec.name()));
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
