package arcade.api;

import java.util.List;

/** A buzzer. Pitch needs a passive one and ArcadeFirmata; otherwise only the rhythm is heard. */
@FunctionalInterface
public interface Buzzer {
  /** Plays the notes in turn, in place of whatever was playing. */
  void play(List<Note> tune);

  /** Plays one note. */
  default void beep(int hertz, int millis) {
    play(List.of(Note.of(hertz, millis)));
  }
}
