package arcade.host.play.records;

import java.util.Locale;

/** What an entry measures, and so what a leaderboard ranks. */
public enum Measure {
  /** 1 for a game won, else 0. */
  GAME("wins"),
  /** In milliseconds. */
  REACTION("reaction times"),
  RALLY("longest rally"),
  SCORE("high scores");

  private final String title;

  Measure(String title) {
    this.title = title;
  }

  static Measure of(String stored) {
    return valueOf(stored.toUpperCase(Locale.ROOT));
  }

  String title() {
    return title;
  }

  /** Returns the word for it in the database and in an export. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
