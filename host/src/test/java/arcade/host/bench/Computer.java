package arcade.host.bench;

import arcade.host.cli.Launched;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What Linux says of this machine and its processes. */
final class Computer {
  private Computer() {}

  static String describe() {
    return String.format(
        Locale.ROOT,
        "Measured on %s: %d cores of %s (%s), Linux, Java %d, load average %.1f at the start.\n",
        LocalDate.now(),
        Runtime.getRuntime().availableProcessors(),
        field("/proc/cpuinfo", "model name").orElse("an unnamed processor"),
        System.getProperty("os.arch"),
        Runtime.version().feature(),
        ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
  }

  /** Returns the most memory that a process has had resident. */
  static double peakMegabytes(Process process) {
    String size = field("/proc/" + process.pid() + "/status", "VmHWM").orElseThrow();
    return Long.parseLong(size.replace(" kB", "")) * 1024 / 1e6;
  }

  /** Returns a folder that {@code mvn clean} removes. */
  static Path scratchFolder() {
    try {
      return Files.createTempDirectory(Launched.ROOT.resolve("host/target"), "bench");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Optional<String> field(String file, String name) {
    try (Stream<String> lines = Files.lines(Path.of(file))) {
      return lines
          .filter(line -> line.startsWith(name))
          .map(line -> line.split(":", 2)[1].strip())
          .findFirst();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
