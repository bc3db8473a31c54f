package arcade.host.bench;

import arcade.api.Player;
import arcade.api.Screen;
import arcade.host.base.graphics.Bitmap;
import arcade.host.bench.DisplayReplay.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Pong's glass from a serve to the point, read as a player would see it. A ball or a paddle has a
 * position only while it stands whole: one that is half drawn, or drawn twice, has none.
 */
final class Flight {
  /** A thing was first seen with its top left corner here. */
  record Position(long micros, int x, int y) {}

  // Pong's usual sizes, on the full field.
  private static final int BALL = 4;
  private static final int PADDLE_HEIGHT = 32;
  private static final int PADDLE_X = 2;
  private static final int COURT_X = 6;

  private final List<Frame> frames;
  private final int width;
  private final int scale;

  /** What never changes: the scores. */
  private final BitSet background;

  private final List<Position> ball;

  /** Takes the frames from some time while the ball stands to be served, until the point. */
  Flight(List<Frame> frames) {
    this.frames = frames;
    width = frames.get(0).pixels().width();
    scale = Screen.WIDTH / width;
    background = bits(frames.get(0));
    frames.forEach(frame -> background.and(bits(frame)));
    List<Position> fromTheMiddle = track(this::findBall);
    ball = fromTheMiddle.subList(1, fromTheMiddle.size());
  }

  /** Returns the time of the ball's first move. */
  long start() {
    return ball.get(0).micros();
  }

  /** Returns the time of its last. */
  long end() {
    return ball.get(ball.size() - 1).micros();
  }

  boolean covers(long micros) {
    return micros > start() && micros <= end();
  }

  List<Position> ball() {
    return ball;
  }

  List<Position> paddle(Player side) {
    int x = side.pick(PADDLE_X, Screen.WIDTH - COURT_X) / scale;
    return track(frame -> findPaddle(frame, x));
  }

  private List<Position> track(Function<Frame, Optional<Position>> find) {
    var positions = new ArrayList<Position>();
    Position last = new Position(0, -1, -1);
    for (Frame frame : frames) {
      Position now = find.apply(frame).orElse(last);
      if (now.x() != last.x() || now.y() != last.y()) {
        positions.add(now);
        last = now;
      }
    }
    return positions;
  }

  private Optional<Position> findPaddle(Frame frame, int x) {
    var rows =
        IntStream.range(0, frame.pixels().height())
            .filter(y -> frame.pixels().lit(x, y))
            .summaryStatistics();
    int height = PADDLE_HEIGHT / scale;
    return rows.getCount() == height && rows.getMax() - rows.getMin() == height - 1
        ? Optional.of(new Position(frame.micros(), x, rows.getMin()))
        : Optional.empty();
  }

  /** Looks for a lit square that holds all that is on the court, less the scores. */
  private Optional<Position> findBall(Frame frame) {
    BitSet moving = bits(frame);
    moving.andNot(background);
    int edge = COURT_X / scale;
    int[] court =
        moving.stream().filter(i -> i % width >= edge && i % width < width - edge).toArray();
    if (court.length == 0) {
      return Optional.empty();
    }
    var columns = Arrays.stream(court).map(i -> i % width).summaryStatistics();
    var rows = Arrays.stream(court).map(i -> i / width).summaryStatistics();
    int size = BALL / scale;
    for (int x = columns.getMax() - size + 1; x <= columns.getMin(); x++) {
      for (int y = Math.max(0, rows.getMax() - size + 1); y <= rows.getMin(); y++) {
        if (x >= edge && x + size <= width - edge && isSolid(frame.pixels(), x, y, size)) {
          return Optional.of(new Position(frame.micros(), x, y));
        }
      }
    }
    return Optional.empty();
  }

  private static boolean isSolid(Bitmap pixels, int x, int y, int size) {
    return IntStream.range(0, size * size).allMatch(i -> pixels.lit(x + i % size, y + i / size));
  }

  private static BitSet bits(Frame frame) {
    return BitSet.valueOf(frame.pixels().bytes());
  }
}
