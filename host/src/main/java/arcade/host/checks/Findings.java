package arcade.host.checks;

import arcade.host.hardware.profile.PartSpec;
import arcade.host.hardware.profile.Pin;
import arcade.host.hardware.profile.Profile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a self-test has seen: where each lead really is, and how each part fared. */
final class Findings {
  private record Remark(PartSpec part, Report.Verdict verdict, String text) {}

  private record Setting(PartSpec part, String line) {}

  private final Profile profile;
  private final Map<SignalWire, Pin> found = new HashMap<>();
  private final List<Remark> remarks = new ArrayList<>();
  private final List<Setting> settings = new ArrayList<>();

  Findings(Profile profile) {
    this.profile = profile;
  }

  void found(SignalWire lead, Pin pin) {
    found.put(lead, pin);
  }

  boolean isFound(SignalWire lead) {
    return found.containsKey(lead);
  }

  boolean isTaken(Pin pin) {
    return found.containsValue(pin);
  }

  /** Notes what was tried. It is the part's row of the table, unless the part has a fault. */
  void tried(PartSpec part, String what) {
    remarks.add(new Remark(part, Report.Verdict.OK, what));
  }

  void unseen(PartSpec part) {
    remarks.add(new Remark(part, Report.Verdict.UNTESTED, "driven, but not confirmed"));
  }

  void fault(PartSpec part, String causeAndRemedy) {
    remarks.add(new Remark(part, Report.Verdict.FAULT, causeAndRemedy));
  }

  /** Notes a line that the part's table in the profile should have. */
  void needs(PartSpec part, String key, Object value) {
    settings.add(new Setting(part, key + " = " + value));
  }

  Report report() {
    var report = new Report();
    for (PartSpec part : profile.parts()) {
      var faults = new ArrayList<>(strays(part).stream().map(this::strayed).toList());
      faults.addAll(remarks(part, Report.Verdict.FAULT));
      List<String> tried = remarks(part, Report.Verdict.OK);
      if (!faults.isEmpty()) {
        faults.forEach(fault -> report.add(Report.Verdict.FAULT, part.name(), fault));
      } else if (!tried.isEmpty()) {
        report.add(Report.Verdict.OK, part.name(), String.join(", ", tried));
      } else {
        String why =
            remarks(part, Report.Verdict.UNTESTED).stream().findAny().orElse("not reached");
        report.add(Report.Verdict.UNTESTED, part.name(), why);
      }
    }
    return report;
  }

  private List<String> remarks(PartSpec part, Report.Verdict verdict) {
    return remarks.stream()
        .filter(remark -> remark.part().equals(part) && remark.verdict() == verdict)
        .map(Remark::text)
        .toList();
  }

  private List<SignalWire> strays(PartSpec part) {
    return SignalWire.of(part).stream().filter(lead -> !pinOf(lead).equals(lead.pin())).toList();
  }

  private String strayed(SignalWire lead) {
    String swap =
        found.keySet().stream()
            .filter(other -> other.pin().equals(pinOf(lead)) && pinOf(other).equals(lead.pin()))
            .map(other -> ": it is swapped with " + other.name())
            .findAny()
            .orElse("");
    return "%s is on pin %s, not %s%s. Move its wire to pin %s."
        .formatted(lead.name(), pinOf(lead), lead.pin(), swap, lead.pin());
  }

  private Pin pinOf(SignalWire lead) {
    return found.getOrDefault(lead, lead.pin());
  }

  /**
   * Returns the profile's lines that would fit what was seen, under their tables' headings. There
   * are none if they would give a pin to two leads, as when a dead one's has gone to another, or
   * put a button where it may not be.
   */
  List<String> fittingLines() {
    List<SignalWire> leads = SignalWire.of(profile);
    var lines = new ArrayList<String>();
    if (leads.stream().map(this::pinOf).distinct().count() < leads.size()
        || leads.stream()
            .anyMatch(lead -> lead.isButton() && pinOf(lead).equals(Pin.BUILT_IN_LED))) {
      return lines;
    }
    for (PartSpec part : profile.parts()) {
      List<String> own =
          Stream.concat(
                  strays(part).stream().map(this::line),
                  settings.stream().filter(each -> each.part().equals(part)).map(Setting::line))
              .distinct()
              .toList();
      if (!own.isEmpty()) {
        lines.add("[parts." + part.name() + "]");
        lines.addAll(own);
        lines.add("");
      }
    }
    return lines;
  }

  private String line(SignalWire lead) {
    String key = lead.use().key();
    return key.equals("pins")
        ? "pins = " + SignalWire.of(lead.part()).stream().map(each -> toml(pinOf(each))).toList()
        : key + " = " + toml(pinOf(lead));
  }

  static String toml(Pin pin) {
    return pin.analog() ? "\"" + pin + "\"" : pin.toString();
  }
}
