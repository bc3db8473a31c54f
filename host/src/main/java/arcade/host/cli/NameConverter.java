package arcade.host.cli;

import arcade.host.base.text.Words;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine;

/** Reads the name of a group or a tournament from the command line. */
final class NameConverter implements CommandLine.ITypeConverter<String> {
  private static final int LONGEST = 60;

  @Override
  public String convert(String typed) {
    String label = StringUtils.normalizeSpace(typed);
    if (label.isEmpty() || label.length() > LONGEST || !Words.printable(label).equals(label)) {
      throw new CommandLine.TypeConversionException(
          "give from 1 to " + LONGEST + " ordinary characters, such as 7b");
    }
    return label;
  }
}
