package arcade.host.view;

import arcade.host.base.graphics.PartState;
import arcade.host.play.session.Scoreboard;
import java.util.List;

/**
 * All that there is to see at one instant. It never changes, so any thread may draw it.
 *
 * @param status the scores and the messages
 * @param gadgets the game's parts, in the order that it lists them; on a board, only host screens
 */
public record Snapshot(Scoreboard.Status status, List<PartState> gadgets) {}
