package arcade.host.bench;

import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * A measured number, and how it stands to its target. It is judged as it is printed.
 *
 * @param value the number
 * @param unit what follows it
 * @param verdict the target, and whether it was met; empty if there is none
 */
record Figure(BigDecimal value, String unit, String verdict) {
  static Figure of(double value, int decimals, String unit) {
    return new Figure(BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP), unit, "");
  }

  static Figure whole(double value) {
    return of(value, 0, "");
  }

  static Figure millis(double value, int decimals) {
    return of(value, decimals, " ms");
  }

  static Figure percent(double share) {
    return of(100 * share, 1, "%");
  }

  /** A count of things that should all go right. */
  static Figure allOf(long right, long all) {
    return of(right, 0, " of " + all).judged("all", right == all);
  }

  Figure atMost(double limit) {
    return judged("≤ " + text(limit), value.doubleValue() <= limit);
  }

  Figure within(double limit) {
    return judged("within " + text(limit), Math.abs(value.doubleValue()) <= limit);
  }

  Figure under(double limit) {
    return judged("< " + text(limit), value.doubleValue() < limit);
  }

  Figure atLeast(double limit) {
    return judged("≥ " + text(limit), value.doubleValue() >= limit);
  }

  /** Keeps the target only where it applies. */
  Figure onlyIf(boolean applies) {
    return applies ? this : new Figure(value, unit, "");
  }

  String text() {
    return value.toPlainString() + unit;
  }

  private String text(double limit) {
    return BigDecimal.valueOf(limit).stripTrailingZeros().toPlainString() + unit;
  }

  private Figure judged(String target, boolean met) {
    return new Figure(value, unit, target + (met ? ": met" : ": **missed**"));
  }
}
