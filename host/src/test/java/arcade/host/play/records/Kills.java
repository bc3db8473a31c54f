package arcade.host.play.records;

import arcade.host.cli.Launched;
import arcade.host.play.tournament.Format;
import arcade.host.play.tournament.StoredTournament;
import arcade.host.play.tournament.Tournament;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** Kills two processes that play a tournament each into one database, at random moments. */
public final class Kills {
  private static final List<String> TOURNAMENTS = List.of("left", "right");
  private static final int PLAYERS = 100;

  private final Path folder;
  private final Database database;

  public Kills(Path folder) {
    this.folder = folder;
    database = Database.in(folder);
    List<String> names = IntStream.range(0, PLAYERS).mapToObj(i -> "Pupil " + i).toList();
    for (String name : TOURNAMENTS) {
      database.write(
          sql ->
              StoredTournament.create(
                  sql, new Tournament.Draw(name, "follow-me", Format.ROUND_ROBIN, name, names)));
    }
  }

  /**
   * Returns after how many kills the file was sound, with every game, and play went on in place.
   */
  public int survived(int kills, Random random) {
    int survived = 0;
    for (int round = 0; round < kills / TOURNAMENTS.size(); round++) {
      var runs =
          TOURNAMENTS.stream()
              .map(
                  name -> {
                    long delay = random.nextInt(150_000_000);
                    return CompletableFuture.supplyAsync(
                        () -> survives(name, delay), task -> new Thread(task).start());
                  })
              .toList();
      survived += (int) runs.stream().filter(CompletableFuture::join).count();
    }
    return survived;
  }

  private boolean survives(String name, long nanosAfterFirstWin) {
    int before = load(name).steps().size();
    String java = ProcessHandle.current().info().command().orElseThrow();
    Launched player =
        Launched.program(
            folder,
            java,
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Djava.io.tmpdir=" + folder,
            "-cp",
            System.getProperty("java.class.path"),
            RecordedPlay.class.getName(),
            folder.toString(),
            name);
    try (player) {
      player.awaitOutput("won ");
      LockSupport.parkNanos(nanosAfterFirstWin);
    }
    Database.in(folder).check();
    Tournament after = load(name);
    List<String> reported = player.out().lines().skip(1).toList();
    List<String> stored =
        after.steps().stream()
            .skip(before)
            .map(step -> "won " + after.name(step.player()))
            .toList();
    long games =
        database.read(
            sql ->
                sql.number(
                    "SELECT count(*) FROM step JOIN game ON uid = game_uid JOIN tournament ON tournament.id = tournament WHERE name = ?",
                    name));
    return player.out().startsWith("next " + before)
        && Collections.indexOfSubList(stored, reported) == 0
        && games == after.steps().size();
  }

  private Tournament load(String name) {
    return database.read(new StoredTournament(name)::load);
  }
}
