package arcade.host.play.session;

import arcade.api.About;
import arcade.api.Game;
import arcade.api.Part;
import arcade.runtime.CheckedParts;
import java.util.List;

/**
 * A game as a session has it, through any number of RESETs.
 *
 * @param rules the game itself
 * @param about its description, asked for once
 * @param partNames the parts that it drives and hears
 * @param settings its options and players
 * @param checks what warns, once, of calls that its parts cannot carry out
 */
record LoadedGame(
    Game rules, About about, List<String> partNames, Settings settings, CheckedParts checks) {

  static LoadedGame of(Game game, Settings settings, SessionListener listener) {
    About about = game.about();
    List<Part<?>> parts = game instanceof Interlude interlude ? interlude.parts() : about.parts();
    return new LoadedGame(
        game,
        about,
        parts.stream().map(Part::name).toList(),
        settings,
        new CheckedParts(listener::misused));
  }

  Players players() {
    return settings.players().in(about);
  }
}
