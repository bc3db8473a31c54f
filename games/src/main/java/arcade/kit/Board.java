package arcade.kit;

import arcade.api.Buttons;
import arcade.api.Buzzer;
import arcade.api.Control;
import arcade.api.Key;
import arcade.api.Lcd;
import arcade.api.Leds;
import arcade.api.Note;
import arcade.api.Pad;
import arcade.api.Part;
import arcade.api.Screen;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The game's parts, at the far end of the link. */
final class Board {
  private static final int LCD_COLUMNS = 16;
  private static final int LCD_ROWS = 2;

  final Map<String, BitSet> lit = new HashMap<>();
  final List<List<Note>> tunes = new ArrayList<>();
  final Set<Control> heldAsTheGameKnows = new HashSet<>();
  final List<Control> controls = new ArrayList<>();
  List<String> lcd = List.of("", "");
  List<Screen.Box> boxes = List.of();
  List<Screen.Label> labels = List.of();
  boolean linkIsCut;

  private final Setup setup;
  private final Clock clock;
  private final Map<Part<?>, Object> parts = new HashMap<>();

  Board(Setup setup, Clock clock) {
    this.setup = setup;
    this.clock = clock;
    setup.game.about().parts().forEach(part -> parts.put(part, fake(part)));
  }

  <T> T part(Part<T> part) {
    Object fake = parts.get(part);
    if (fake == null) {
      throw new IllegalArgumentException("list the part '" + part.name() + "' in about()");
    }
    return part.type().cast(fake);
  }

  /** Makes a change once it has crossed the link. */
  void send(Runnable change) {
    clock.after(setup.lag.dividedBy(2), change);
  }

  /** Tells the game of a change at the board, unless the link is cut by the time it arrives. */
  void report(Runnable change) {
    send(
        () -> {
          if (!linkIsCut) {
            change.run();
          }
        });
  }

  void clear() {
    lit.values().forEach(BitSet::clear);
    lcd = List.of("", "");
    boxes = List.of();
    labels = List.of();
  }

  private Object fake(Part<?> part) {
    if (part.type() == Leds.class) {
      return new FakeLeds(part.name(), part.count());
    } else if (part.type() == Buttons.class) {
      IntStream.range(0, part.count()).forEach(i -> controls.add(new Control(part.name(), i)));
      return (Buttons) index -> heldAsTheGameKnows.contains(new Control(part.name(), index));
    } else if (part.type() == Pad.class) {
      return new FakePad(part.name());
    } else if (part.type() == Buzzer.class) {
      return (Buzzer) tune -> send(() -> tunes.add(List.copyOf(tune)));
    }
    return part.type() == Lcd.class ? new FakeLcd() : new FakeScreen();
  }

  private final class FakeLeds implements Leds {
    private final BitSet bits = new BitSet();
    private final int count;

    FakeLeds(String name, int count) {
      this.count = count;
      lit.put(name, bits);
    }

    @Override
    public int count() {
      return count;
    }

    @Override
    public void set(int index, boolean on) {
      Objects.checkIndex(index, count);
      send(() -> bits.set(index, on));
    }
  }

  private final class FakePad implements Pad {
    private final String name;

    FakePad(String name) {
      this.name = name;
      for (Key key : setup.padKeys.getOrDefault(name, EnumSet.allOf(Key.class))) {
        controls.add(new Control(name, key.ordinal()));
      }
    }

    @Override
    public boolean has(Key key) {
      return controls.contains(new Control(name, key.ordinal()));
    }

    @Override
    public boolean held(Key key) {
      return heldAsTheGameKnows.contains(new Control(name, key.ordinal()));
    }
  }

  private final class FakeLcd implements Lcd {
    @Override
    public int columns() {
      return LCD_COLUMNS;
    }

    @Override
    public void show(String... rows) {
      List<String> shown =
          Stream.concat(Stream.of(rows), Stream.generate(() -> ""))
              .limit(LCD_ROWS)
              .map(row -> row.replaceAll("[^ -~]", "?"))
              .map(row -> row.substring(0, Math.min(LCD_COLUMNS, row.length())).stripTrailing())
              .toList();
      send(() -> lcd = shown);
    }
  }

  private final class FakeScreen implements Screen {
    @Override
    public int columns() {
      return setup.largeScreen ? 32 : 21;
    }

    @Override
    public int rows() {
      return setup.largeScreen ? 16 : 8;
    }

    @Override
    public void show(List<Box> newBoxes, List<Label> newLabels) {
      List<Box> shownBoxes = List.copyOf(newBoxes);
      List<Label> shownLabels = List.copyOf(newLabels);
      send(
          () -> {
            boxes = shownBoxes;
            labels = shownLabels;
          });
    }
  }
}
