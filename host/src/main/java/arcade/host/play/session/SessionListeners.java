package arcade.host.play.session;

import arcade.api.Event;
import arcade.api.Scores;
import java.util.ArrayList;
import java.util.List;

/** All the spectators of a session, as one. */
public final class SessionListeners implements SessionListener {
  private final List<SessionListener> members = new ArrayList<>();

  public void add(SessionListener spectator) {
    members.add(spectator);
  }

  @Override
  public void said(String text) {
    members.forEach(member -> member.said(text));
  }

  @Override
  public void scored(Scores scores) {
    members.forEach(member -> member.scored(scores));
  }

  @Override
  public void logged(Event event) {
    members.forEach(member -> member.logged(event));
  }

  @Override
  public void paused(String reason) {
    members.forEach(member -> member.paused(reason));
  }

  @Override
  public void warned(String warning) {
    members.forEach(member -> member.warned(warning));
  }
}
