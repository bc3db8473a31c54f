package arcade.host.check;

import static arcade.host.check.Report.Verdict.FAULT;
import static arcade.host.check.Report.Verdict.NOTE;
import static arcade.host.check.Report.Verdict.OK;
import static arcade.host.check.Report.Verdict.UNTESTED;

import arcade.api.About;
import arcade.host.link.BoardInfo;
import arcade.host.link.Connection;
import arcade.host.link.Route;
import arcade.host.parts.DisplayFinder;
import arcade.host.parts.Hookup;
import arcade.host.profile.Checks;
import arcade.host.profile.PartSpec;
import arcade.host.profile.PartSpec.HostScreenSpec;
import arcade.host.profile.PartSpec.I2cSpec;
import arcade.host.profile.Pin;
import arcade.host.profile.Pinout;
import arcade.host.profile.Profile;
import arcade.host.transport.Port;
import arcade.host.transport.Transport;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Finds what is wrong without anyone's help. The wiring may not be the profile's, so it only reads:
 * buttons through their pull-ups, sticks, and the I2C bus.
 */
public final class Doctor {
  private final Waiter waiter;
  private final Consumer<String> out;
  private final List<About> games;
  private final Report report = new Report();

  /** The profile is also held against those of these games that it seems meant for. */
  public Doctor(Waiter waiter, Consumer<String> out, List<About> games) {
    this.games = games;
    this.waiter = waiter;
    this.out = out;
  }

  /**
   * Prints a table for the board and its wiring; a fault then ends the run with a problem.
   *
   * @param wiringOf gives the profile, if one is known, for a board's identity
   */
  public void examine(Route route, Function<String, Optional<Profile>> wiringOf) {
    Optional<Profile> profile;
    try (var visit = new Visit(waiter, route)) {
      Connection connection = visit.connect(out);
      profile = wiringOf.apply(connection.board().identity());
      examineBoard(connection.board(), route.transport());
      profile.ifPresentOrElse(
          wiring -> examineWiring(connection, wiring),
          () ->
              report.add(
                  UNTESTED, "wiring", "not checked, since no profile was named or is in use"));
    } finally {
      report.print(out);
    }
    report.failOnFaults("doctor");
    out.accept(
        profile.isPresent()
            ? "No faults found. To try every part, run `arcade selftest` with the same profile."
            : "No faults found. To check the wiring too, add a profile: `--profile follow-me`.");
  }

  private void examineBoard(BoardInfo board, Transport transport) {
    Port port = board.port();
    report.add(
        OK,
        "port",
        "%s%s, at %d baud"
            .formatted(
                port.path(),
                port.likelyBoard().map(kind -> " (" + kind + ")").orElse(""),
                transport.baud()));
    transport.rivals().ifPresent(warning -> report.add(NOTE, "port", warning));
    Pinout pinout = Hookup.pinoutOf(board);
    report.add(
        OK,
        "board",
        "%s with %d pins, %d of them analog"
            .formatted(pinout.name(), pinout.count(), pinout.analog().size()));
    Sketches.describe(board, report);
  }

  private void examineWiring(Connection connection, Profile profile) {
    Pinout pinout = Hookup.pinoutOf(connection.board());
    Optional<String> misfit = Checks.misfit(profile, pinout);
    if (misfit.isPresent()) {
      report.add(FAULT, "profile", misfit.get());
      return;
    }
    report.add(OK, "profile", profile.name() + " fits the " + pinout.name());
    Checks.warnings(profile, pinout).forEach(warning -> report.add(NOTE, "profile", warning));
    Checks.nearMisses(profile, games).forEach(miss -> report.add(NOTE, "profile", miss));
    List<Lead> leads = Lead.of(profile);
    var buttons =
        new ButtonWatch(
            waiter, connection, pinout, Lead.pins(leads.stream().filter(Lead::isButton).toList()));
    Map<Pin, AxisWatch> axes =
        AxisWatch.atRest(
            waiter, connection, Lead.pins(leads.stream().filter(Lead::isAxis).toList()));
    for (PartSpec part : profile.parts()) {
      if (Lead.of(part).stream().anyMatch(lead -> lead.isButton() || lead.isAxis())) {
        examineControls(part, buttons, axes);
      } else if (!(part instanceof I2cSpec || part instanceof HostScreenSpec)) {
        report.add(UNTESTED, part.name(), "left for selftest, since it would have to be driven");
      }
    }
    examineDisplays(connection, profile);
  }

  private void examineControls(PartSpec part, ButtonWatch buttons, Map<Pin, AxisWatch> axes) {
    long faultsBefore = report.count(FAULT);
    var sound = new ArrayList<String>();
    var open = new ArrayList<String>();
    for (Lead lead : Lead.of(part)) {
      AxisWatch axis = axes.get(lead.pin());
      if (axis != null) {
        axis.fault(lead).ifPresent(fault -> report.add(FAULT, part.name(), fault));
        sound.add(lead.use().key() + " rests at " + axis.rest());
      } else if (buttons.hasChanged(lead.pin())) {
        report.add(
            NOTE, part.name(), lead + " changed just now. If nobody touched it, a wire is loose.");
      } else if (buttons.isLow(lead.pin())) {
        report.add(FAULT, part.name(), ButtonWatch.stuck(lead));
      } else {
        open.add(lead.pin().toString());
      }
    }
    if (!open.isEmpty()) {
      sound.add("nothing stuck on pin" + (open.size() > 1 ? "s " : " ") + String.join(", ", open));
    }
    if (report.count(FAULT) == faultsBefore && !sound.isEmpty()) {
      report.add(OK, part.name(), String.join(", ", sound));
    }
  }

  /** This comes last, since a shorted bus hangs the sketch. */
  private void examineDisplays(Connection connection, Profile profile) {
    List<PartSpec> displays = profile.parts().stream().filter(I2cSpec.class::isInstance).toList();
    try {
      DisplayFinder.Result found =
          waiter.answer(done -> DisplayFinder.find(connection, displays, done));
      var faults = found.faults().iterator();
      for (PartSpec display : displays) {
        Integer address = found.addresses().get(display.name());
        if (address == null) {
          report.add(FAULT, display.name(), faults.next());
        } else {
          report.add(OK, display.name(), "answers at 0x%02X".formatted(address));
        }
      }
    } catch (Visit.Lost lost) {
      if (!lost.isSilence()) {
        throw lost;
      }
      displays.forEach(display -> report.add(FAULT, display.name(), DisplayFinder.HUNG));
    }
  }
}
