package arcade.host.checks;

import static arcade.host.checks.Report.Verdict.FAULT;
import static arcade.host.checks.Report.Verdict.NOTE;
import static arcade.host.checks.Report.Verdict.OK;
import static arcade.host.checks.Report.Verdict.UNTESTED;

import arcade.api.About;
import arcade.host.board.link.BoardInfo;
import arcade.host.board.link.Connection;
import arcade.host.board.link.Endpoint;
import arcade.host.board.transport.Port;
import arcade.host.board.transport.Transport;
import arcade.host.hardware.drivers.DisplayFinder;
import arcade.host.hardware.drivers.DriverContext;
import arcade.host.hardware.profile.PartSpec;
import arcade.host.hardware.profile.PartSpec.HostScreenSpec;
import arcade.host.hardware.profile.PartSpec.I2cSpec;
import arcade.host.hardware.profile.Pin;
import arcade.host.hardware.profile.Pinout;
import arcade.host.hardware.profile.Profile;
import arcade.host.hardware.profile.ProfileChecks;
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
  private final BlockingWait waiter;
  private final Consumer<String> out;
  private final List<About> games;
  private final Report report = new Report();

  /** The profile is also held against those of these games that it seems meant for. */
  public Doctor(BlockingWait waiter, Consumer<String> out, List<About> games) {
    this.games = games;
    this.waiter = waiter;
    this.out = out;
  }

  /**
   * Prints a table for the board and its wiring; a fault then ends the run with a problem.
   *
   * @param wiringOf gives the profile, if one is known, for a board's identity
   */
  public void examine(Endpoint route, Function<String, Optional<Profile>> wiringOf) {
    Optional<Profile> profile;
    try (var visit = new CheckConnection(waiter, route)) {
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
    Pinout pinout = DriverContext.pinoutOf(board);
    report.add(
        OK,
        "board",
        "%s with %d pins, %d of them analog"
            .formatted(pinout.name(), pinout.count(), pinout.analog().size()));
    FirmwareAdvice.describe(board, report);
  }

  private void examineWiring(Connection connection, Profile profile) {
    Pinout pinout = DriverContext.pinoutOf(connection.board());
    Optional<String> misfit = ProfileChecks.misfit(profile, pinout);
    if (misfit.isPresent()) {
      report.add(FAULT, "profile", misfit.get());
      return;
    }
    report.add(OK, "profile", profile.name() + " fits the " + pinout.name());
    ProfileChecks.warnings(profile, pinout)
        .forEach(warning -> report.add(NOTE, "profile", warning));
    ProfileChecks.nearMisses(profile, games).forEach(miss -> report.add(NOTE, "profile", miss));
    List<SignalWire> leads = SignalWire.of(profile);
    var buttons =
        new ButtonMonitor(
            waiter,
            connection,
            pinout,
            SignalWire.pins(leads.stream().filter(SignalWire::isButton).toList()));
    Map<Pin, AxisMonitor> axes =
        AxisMonitor.atRest(
            waiter,
            connection,
            SignalWire.pins(leads.stream().filter(SignalWire::isAxis).toList()));
    for (PartSpec part : profile.parts()) {
      if (SignalWire.of(part).stream().anyMatch(lead -> lead.isButton() || lead.isAxis())) {
        examineControls(part, buttons, axes);
      } else if (!(part instanceof I2cSpec || part instanceof HostScreenSpec)) {
        report.add(UNTESTED, part.name(), "left for selftest, since it would have to be driven");
      }
    }
    examineDisplays(connection, profile);
  }

  private void examineControls(PartSpec part, ButtonMonitor buttons, Map<Pin, AxisMonitor> axes) {
    long faultsBefore = report.count(FAULT);
    var sound = new ArrayList<String>();
    var open = new ArrayList<String>();
    for (SignalWire lead : SignalWire.of(part)) {
      AxisMonitor axis = axes.get(lead.pin());
      if (axis != null) {
        axis.fault(lead).ifPresent(fault -> report.add(FAULT, part.name(), fault));
        sound.add(lead.use().key() + " rests at " + axis.rest());
      } else if (buttons.hasChanged(lead.pin())) {
        report.add(
            NOTE, part.name(), lead + " changed just now. If nobody touched it, a wire is loose.");
      } else if (buttons.isLow(lead.pin())) {
        report.add(FAULT, part.name(), ButtonMonitor.stuck(lead));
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
    } catch (CheckConnection.Lost lost) {
      if (!lost.isSilence()) {
        throw lost;
      }
      displays.forEach(display -> report.add(FAULT, display.name(), DisplayFinder.HUNG));
    }
  }
}
