package arcade.host.bench;

import arcade.host.kinds.lcd.Backpack;
import arcade.host.kinds.lcd.BackpackChip;
import arcade.host.kinds.lcd.Hd44780Chip;
import arcade.host.sim.BoardEvent.I2cWrite;
import arcade.host.sim.SimulatedBoard;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Follows the LCD's text write by write, and so knows the moment at which it read something. */
final class LcdReplay {
  private record Watch(Predicate<String> row, LongConsumer listener) {}

  private final Hd44780Chip chip = new Hd44780Chip(16, 2);
  private final BackpackChip backpack = new BackpackChip(Backpack.COMMON, chip);
  private final List<Watch> watches = new CopyOnWriteArrayList<>();

  /** Make it before the LCD is set up. */
  LcdReplay(SimulatedBoard board) {
    board.on(I2cWrite.class, this::take);
  }

  /** Gives the simulator's time whenever a row comes to match a pattern. */
  void whenever(String pattern, LongConsumer listener) {
    watches.add(new Watch(Pattern.compile(pattern).asMatchPredicate(), listener));
  }

  private void take(I2cWrite write) {
    List<String> before = chip.look("lcd").rows();
    backpack.write(DisplayReplay.bytesOf(write));
    List<String> after = chip.look("lcd").rows();
    for (Watch watch : watches) {
      if (before.stream().noneMatch(watch.row()) && after.stream().anyMatch(watch.row())) {
        watch.listener().accept(write.micros());
      }
    }
  }
}
