package arcade.host.board.transport;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;

/** Finds the other programs that have a port open. Only Linux tells, and only of one's own. */
final class Holders {
  private Holders() {}

  /** Returns their names and process ids, if there are any. */
  static Optional<String> of(String port) {
    return Optional.of(
            ProcessHandle.allProcesses()
                .filter(process -> !process.equals(ProcessHandle.current()) && holds(process, port))
                .map(process -> name(process) + " (process " + process.pid() + ")")
                .collect(Collectors.joining(" and ")))
        .filter(names -> !names.isEmpty());
  }

  /** Compares names, since a look at the open files themselves could hang on a network drive. */
  private static boolean holds(ProcessHandle process, String port) {
    try (var files = Files.newDirectoryStream(Path.of("/proc", "" + process.pid(), "fd"))) {
      Path device = Path.of(port).toRealPath();
      for (Path file : files) {
        if (leadsTo(file, device)) {
          return true;
        }
      }
      return false;
    } catch (IOException | DirectoryIteratorException | InvalidPathException hidden) {
      return false;
    }
  }

  private static boolean leadsTo(Path file, Path device) {
    try {
      return Files.readSymbolicLink(file).equals(device);
    } catch (IOException closedMeanwhile) {
      return false;
    }
  }

  private static String name(ProcessHandle process) {
    return process.info().command().map(path -> new File(path).getName()).orElse("a program");
  }
}
