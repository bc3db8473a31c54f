package arcade.games.followme;

import arcade.api.Bot;
import arcade.api.Control;
import arcade.api.Player;
import arcade.api.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Two demo players with human reactions, who now and then hit the wrong button. */
final class FollowMeBot implements Bot {
  private static final int QUICKEST_MILLIS = 220;
  private static final int SLOWEST_MILLIS = 620;
  private static final int PRESSES_PER_SLIP = 8;

  private record Reach(long dueMillis, Control button) {}

  private final Rounds game;
  private final Table table;
  private final Random random;
  private final Bot starter;
  private final List<Reach> reaches = new ArrayList<>();
  private Rounds.Cue seen;
  private long nowMillis;

  FollowMeBot(Rounds game, Table table, Random random) {
    this.game = game;
    this.table = table;
    this.random = random;
    seen = game.cue();
    Bot tapper = hands -> hands.tap(Control.of(FollowMe.KEYS1, 0));
    starter = tapper.pausing(() -> table.lag().plusSeconds(1));
  }

  @Override
  public void act(Hands hands) {
    nowMillis += PERIOD.toMillis();
    if (game.isInviting()) {
      starter.act(hands);
    }
    if (!game.cue().equals(seen)) {
      seen = game.cue();
      reaches.clear();
      for (Player player : Player.values()) {
        reaches.add(new Reach(nowMillis + delayMillis(), button(player)));
      }
    }
    for (Reach reach : List.copyOf(reaches)) {
      if (reach.dueMillis() <= nowMillis) {
        hands.tap(reach.button());
        reaches.remove(reach);
      }
    }
  }

  /** The cue is seen as it is sent, half a round trip before the LED lights. */
  private long delayMillis() {
    int slowest = Math.min(SLOWEST_MILLIS, table.option(FollowMe.ANSWER) * 3 / 4);
    int quickest = slowest == SLOWEST_MILLIS ? QUICKEST_MILLIS : 0;
    return table.lag().toMillis() / 2 + random.nextInt(quickest, slowest);
  }

  private Control button(Player player) {
    int colours = table.part(FollowMe.LIGHTS).count();
    int slip = random.nextInt(PRESSES_PER_SLIP) == 0 ? random.nextInt(1, colours) : 0;
    return Control.of(FollowMe.keysOf(player), (seen.led() + slip) % colours);
  }
}
