package arcade.games.pong;

import arcade.api.Control;
import arcade.api.Key;
import arcade.api.Pad;
import arcade.api.Player;
import arcade.api.Table;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Moves a paddle for the pads that control it: one in 2 Player, and both in 1 Player. */
final class PaddleControls {
  /** How far a knob must turn to take the paddle over: more than a nudge of the table. */
  private static final double TAKEOVER = 0.04;

  private final Table table;
  private final List<Player> pads;
  private final Set<Control> tapped = new HashSet<>();
  private final Map<Player, Double> knobsLeftAt = new EnumMap<>(Player.class);
  private @Nullable Player rulingKnob;

  PaddleControls(Table table, Player... pads) {
    this.table = table;
    this.pads = List.of(pads);
    this.pads.stream()
        .filter(each -> pad(each).isKnob())
        .forEach(knob -> knobsLeftAt.put(knob, pad(knob).y()));
    rulingKnob = knobsLeftAt.keySet().stream().findFirst().orElse(null);
  }

  /** Remembers a press until the next step, by when it may have been let go. */
  void press(Player pad, Key key) {
    tapped.add(Control.of(Pong.padOf(pad), key));
  }

  void forgetPresses() {
    tapped.clear();
  }

  /** Returns the paddle one step on. */
  Paddle moved(Paddle paddle) {
    int direction = (steers(Key.DOWN) ? 1 : 0) - (steers(Key.UP) ? 1 : 0);
    forgetPresses();
    if (direction != 0) {
      rulingKnob = null;
    }
    for (var knob : knobsLeftAt.entrySet()) {
      double position = pad(knob.getKey()).y();
      if (Math.abs(position - knob.getValue()) > TAKEOVER) {
        knob.setValue(position);
        rulingKnob = knob.getKey();
      }
    }
    return rulingKnob == null ? paddle.moved(direction) : paddle.at(pad(rulingKnob).y());
  }

  private boolean steers(Key key) {
    return pads.stream()
        .filter(each -> !pad(each).isKnob())
        .anyMatch(
            each -> pad(each).held(key) || tapped.contains(Control.of(Pong.padOf(each), key)));
  }

  private Pad pad(Player owner) {
    return table.part(Pong.padOf(owner));
  }
}
