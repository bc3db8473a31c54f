package arcade.host.stage;

import arcade.host.panel.Gadget;
import arcade.host.session.Scoreboard;
import java.util.List;

/**
 * All that there is to see at one instant. It never changes, so any thread may draw it.
 *
 * @param status the scores and the messages
 * @param gadgets the game's parts, in the order that it lists them; on a board, only host screens
 */
public record Picture(Scoreboard.Status status, List<Gadget> gadgets) {}
