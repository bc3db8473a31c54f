package arcade.host.play.session;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofSeconds;

import arcade.host.hardware.loopback.FakeBootloader;
import arcade.host.hardware.loopback.Loopback;
import java.util.List;
import java.util.Random;

/** Starts, RESETs and replugs at random moments, on the loopback's model of real boards. */
public final class RandomRestarts {
  private static final List<FakeBootloader> BOOTLOADERS =
      List.of(FakeBootloader.OPTIBOOT, FakeBootloader.ATMEGABOOT, FakeBootloader.STK500V2);

  private RandomRestarts() {}

  /** Returns Follow Me on the board that has this bootloader, behind that board's bridge. */
  static LoopbackTable table(FakeBootloader bootloader, Loopback.Firmware firmware) {
    String profile = bootloader == FakeBootloader.STK500V2 ? "cabinet" : "follow-me";
    var table = LoopbackTable.unstarted("follow-me", profile, firmware, "pace-ms=200");
    table.board.bootloader(bootloader);
    table.board.holdReplies(ofMillis(bootloader == FakeBootloader.ATMEGABOOT ? 16 : 4));
    return table;
  }

  /**
   * Returns after how many of them a point could be won. A game that had begun gets two in a row.
   */
  public static int survived(Loopback.Firmware firmware, int count, Random random) {
    int survived = 0;
    for (int i = 0; i < count; i++) {
      var table = table(BOOTLOADERS.get(i % BOOTLOADERS.size()), firmware);
      table.model.session().open();
      upset(table.after(ofMillis(random.nextInt(6000))), random);
      if (table.story().contains("start")) {
        upset(table.after(ofMillis(random.nextInt(4000))), random);
      }
      survived += isPlayable(table.after(ofSeconds(6))) ? 1 : 0;
    }
    return survived;
  }

  private static void upset(LoopbackTable table, Random random) {
    if (random.nextBoolean()) {
      table.board.pressReset();
    } else {
      table.board.plug(false);
      table.after(ofMillis(random.nextInt(1000))).board.plug(true);
    }
  }

  private static boolean isPlayable(LoopbackTable table) {
    if (!table.lcd().equals(List.of("Follow Me", "Press any button"))) {
      return false;
    }
    table.press("keys1", 0);
    int led = table.untilLit();
    table.after(ofMillis(200)).press("keys1", led);
    return table.next("round").get("result").equals("correct");
  }
}
