package arcade.host.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import arcade.host.base.text.Problem;
import arcade.host.base.time.RealScheduler;
import arcade.host.base.time.Worker;
import arcade.host.hardware.profile.ConfigFolder;
import arcade.host.hardware.profile.LastWiring;
import arcade.host.hardware.profile.Profile;
import arcade.host.hardware.profile.Profiles;
import arcade.host.play.session.SessionListener;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WiringPromptTest extends OwnHome {
  private static final String BOARD = "usb-2341:0043-123/20";

  private final RealScheduler scheduler = new RealScheduler();
  private final Worker files = new Worker("files", scheduler);
  private final ScriptedTerminal typist = new ScriptedTerminal();
  private final List<String> said = new ArrayList<>();
  private boolean driven;

  @BeforeEach
  void wireForFollowMe() {
    guard(Profiles.shipped("follow-me"), true, false).driving(BOARD);
    settle();
    typist.console().start(scheduler, () -> {});
  }

  @AfterEach
  void leave() {
    files.close();
    typist.console().close();
  }

  private WiringPrompt guard(Profile profile, boolean terminal, boolean yes) {
    var listeners =
        new SessionListener() {
          @Override
          public void paused(String reason) {
            said.add(reason);
          }
        };
    return new WiringPrompt(
        profile, Optional.of(typist.console()).filter(c -> terminal), listeners, files, yes);
  }

  private void ask(WiringPrompt guard, String board, boolean swapped) {
    driven = false;
    guard.ask(board, swapped, () -> driven = true);
    settle();
  }

  private void settle() {
    var done = new AtomicBoolean();
    files.fetch(() -> true, done::set);
    scheduler.runUntil(done::get);
  }

  private void answer(String keys) {
    int before = said.size();
    typist.type(keys);
    assertThat(scheduler.runUntil(() -> said.size() > before, Duration.ofSeconds(30))).isTrue();
  }

  @Test
  void otherWiringIsAskedAboutOnce() {
    WiringPrompt pong = guard(Profiles.shipped("pong"), true, false);

    ask(pong, BOARD, false);
    assertThat(driven).isFalse();
    assertThat(said.get(0)).contains("last wired for follow-me", "wired for pong now? [y/N]");
    answer("xy");
    assertThat(driven).isTrue();

    pong.driving(BOARD);
    ask(guard(Profiles.shipped("pong"), true, false), BOARD, false);
    assertThat(driven).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"n", "\r"})
  void noDrivesNothingAndIsNotRemembered(String key) {
    ask(guard(Profiles.shipped("pong"), true, false), BOARD, false);

    assertThatThrownBy(() -> answer(key))
        .isInstanceOf(Problem.class)
        .hasMessageContainingAll("Nothing was driven", "arcade profile wiring pong");
    assertThat(driven).isFalse();
    assertThat(new LastWiring(ConfigFolder.ofUser()).nameOf(BOARD)).contains("follow-me");
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "the same wiring, follow-me, " + BOARD + ", true, false",
    "a board never seen, pong, another, true, false",
    "no terminal, pong, " + BOARD + ", false, false",
    "--yes, pong, " + BOARD + ", true, true",
  })
  void nothingIsAsked(String when, String profile, String board, boolean terminal, boolean yes) {
    ask(guard(Profiles.shipped(profile), terminal, yes), board, false);

    assertThat(driven).as(when).isTrue();
    assertThat(said).isEmpty();
  }

  @Test
  void aQuestionGoesWithItsBoard() {
    WiringPrompt guard = guard(Profiles.shipped("follow-me"), true, false);
    var keys = new ArrayList<String>();
    typist.console().onKey(keys::add);
    ask(guard, "another", true);

    guard.withdraw();
    typist.type("y");

    assertThat(scheduler.runUntil(() -> driven || !keys.isEmpty(), Duration.ofSeconds(30)))
        .isTrue();
    assertThat(driven).isFalse();
  }

  @Test
  void aBoardSwappedInMidGameIsNotDrivenUnasked() {
    ask(guard(Profiles.shipped("follow-me"), false, false), "another", true);

    assertThat(driven).isFalse();
    assertThat(said.get(0)).contains("not the board that the game began on");
  }
}
