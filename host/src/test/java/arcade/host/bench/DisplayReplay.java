package arcade.host.bench;

import arcade.host.base.graphics.Bitmap;
import arcade.host.board.firmata.Bytes;
import arcade.host.kinds.oled.Ssd1306Chip;
import arcade.host.kinds.sed1330.Sed1330Chip;
import arcade.host.sim.BoardEvent.BusWrite;
import arcade.host.sim.BoardEvent.I2cWrite;
import arcade.host.sim.SimulatedBoard;
import java.util.ArrayList;
import java.util.List;

/** Replays all that a graphic display was sent into a model of its chip, once a run is over. */
final class DisplayReplay {
  /** What the glass showed from a moment on the simulator's clock, and any layer of text. */
  record Frame(long micros, Bitmap pixels, List<String> text) {}

  private static final int MWRITE = 0x42;

  private final List<Frame> frames = new ArrayList<>();

  private DisplayReplay() {}

  /** Returns a frame for each write that changed the picture. */
  static List<Frame> replay(SimulatedBoard board) {
    var glass = new DisplayReplay();
    glass.replayOled(board.events(I2cWrite.class));
    glass.replaySed1330(board.events(BusWrite.class));
    return glass.frames;
  }

  static byte[] bytesOf(I2cWrite write) {
    return Bytes.of(write.bytes().stream().mapToInt(Integer::intValue).toArray());
  }

  private void replayOled(List<I2cWrite> writes) {
    var chip = new Ssd1306Chip(64);
    for (I2cWrite write : writes) {
      chip.write(bytesOf(write));
      add(new Frame(write.micros(), chip.glass(), List.of()));
    }
  }

  private void replaySed1330(List<BusWrite> writes) {
    var chip = new Sed1330Chip();
    int command = 0;
    for (int i = 0; i < writes.size(); i++) {
      BusWrite write = writes.get(i);
      chip.write(write.a0(), write.value());
      command = write.a0() ? write.value() : command;
      if (command == MWRITE && (i + 1 == writes.size() || writes.get(i + 1).a0())) {
        add(new Frame(write.micros(), chip.graphics(), chip.text()));
      }
    }
  }

  private void add(Frame frame) {
    Frame last = frames.isEmpty() ? null : frames.get(frames.size() - 1);
    if (last == null
        || !last.pixels().equals(frame.pixels())
        || !last.text().equals(frame.text())) {
      frames.add(frame);
    }
  }
}
