package arcade.host.hardware.drivers;

import arcade.host.board.link.Connection;
import arcade.host.hardware.profile.I2cSpec;
import arcade.host.hardware.profile.PartKind;
import arcade.host.hardware.profile.PartSpec;
import arcade.host.hardware.profile.Pinout;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Looks for a profile's I2C parts, which are the only ones that can say whether they are there. */
public final class DisplayFinder {
  /** The cause and remedy if the board falls silent during the search. */
  public static final String HUNG =
      "The board hung while looking for its display. Check SDA and SCL for a short.";

  /** All that the I2C standard leaves to devices. */
  private static final List<Integer> EVERY_ADDRESS = IntStream.range(0x08, 0x78).boxed().toList();

  /**
   * What the search found.
   *
   * @param addresses where each part that answered is, by name
   * @param faults a cause and remedy for each part that did not, in the parts' order
   */
  public record Result(Map<String, Integer> addresses, List<String> faults) {}

  private DisplayFinder() {}

  public static void find(
      Connection connection, List<? extends PartSpec> parts, Consumer<Result> done) {
    List<I2cSpec> sought =
        parts.stream().filter(I2cSpec.class::isInstance).map(I2cSpec.class::cast).toList();
    if (sought.isEmpty()) {
      done.accept(new Result(Map.of(), List.of()));
      return;
    }
    connection.enableI2c();
    List<Integer> likely = sought.stream().flatMap(p -> p.addresses().stream()).distinct().toList();
    probe(
        connection,
        likely.iterator(),
        new TreeSet<>(),
        present -> {
          Result result = assign(connection, sought, present);
          if (result.faults().isEmpty()) {
            done.accept(result);
          } else {
            probe(
                connection,
                EVERY_ADDRESS.iterator(),
                present,
                all -> done.accept(assign(connection, sought, all)));
          }
        });
  }

  /** Asks a few at a time: complaints are long, and the board's buffer must not overflow. */
  private static void probe(
      Connection connection,
      Iterator<Integer> addresses,
      Set<Integer> present,
      Consumer<Set<Integer>> done) {
    var batch = new ArrayList<Integer>();
    while (addresses.hasNext() && batch.size() < 4) {
      batch.add(addresses.next());
    }
    if (batch.isEmpty()) {
      done.accept(present);
      return;
    }
    connection.probe(
        batch,
        answered -> {
          present.addAll(answered);
          probe(connection, addresses, present, done);
        });
  }

  private static Result assign(Connection connection, List<I2cSpec> parts, Set<Integer> present) {
    var unclaimed = new TreeSet<>(present);
    var addresses = new HashMap<String, Integer>();
    // A part with an address of its own has first claim on it.
    for (I2cSpec part :
        parts.stream().sorted(Comparator.comparing(each -> each.address().isEmpty())).toList()) {
      for (int address : part.addresses()) {
        if (unclaimed.remove(address)) {
          addresses.put(part.name(), address);
          break;
        }
      }
    }
    Pinout pinout = DriverContext.pinoutOf(connection.board());
    return new Result(
        addresses,
        parts.stream()
            .filter(part -> !addresses.containsKey(part.name()))
            .map(part -> fault(part, unclaimed, pinout))
            .toList());
  }

  private static String fault(I2cSpec part, NavigableSet<Integer> others, Pinout pinout) {
    String cause =
        "The display '" + part.name() + "' does not answer at " + hex(part.addresses(), " or ");
    if (others.isEmpty()) {
      return String.format(
          "%s. Check its four wires: VCC to 5V, GND to GND, SDA to pin %s, SCL to pin %s.",
          cause, pinout.pin(pinout.i2c().get(0)), pinout.pin(pinout.i2c().get(1)));
    }
    Optional<String> other =
        PartKind.ALL.stream().flatMap(kind -> kind.recognise(others).stream()).findFirst();
    if (other.isPresent() && Collections.disjoint(others, part.usualAddresses())) {
      return String.format(
          "%s, but something does at %s, as %s would. The board is probably wired for another profile.",
          cause, hex(others, " and "), other.get());
    }
    int likeliest =
        others.stream().filter(part.usualAddresses()::contains).findFirst().orElse(others.first());
    return String.format(
        "%s, but something does at %s. If that is it, put `address = %s` under [parts.%s] in the"
            + " profile; if it is another part, the board may be wired for another profile.",
        cause, hex(others, " and "), hex(List.of(likeliest), ""), part.name());
  }

  private static String hex(Collection<Integer> addresses, String between) {
    return addresses.stream()
        .map(address -> String.format("0x%02X", address))
        .collect(Collectors.joining(between));
  }
}
