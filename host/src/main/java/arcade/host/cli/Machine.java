package arcade.host.cli;

import arcade.host.terminal.Console;
import arcade.host.time.RealScheduler;
import arcade.host.time.Scheduler;
import arcade.host.transport.Port;
import arcade.host.transport.Ports;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jline.utils.Signals;

/**
 * What the commands take from the computer that they run on.
 *
 * @param clock makes the scheduler for a run
 * @param ports lists the serial ports
 * @param console opens the terminal, if a person is at one
 * @param onSignal arranges for an action to be run, on any thread, when the process is told to end
 */
public record Machine(
    Supplier<Scheduler> clock,
    Supplier<List<Port>> ports,
    Supplier<Optional<Console>> console,
    Consumer<Runnable> onSignal) {

  static Machine real() {
    return new Machine(
        RealScheduler::new,
        Ports::list,
        Console::ofSystem,
        action -> List.of("INT", "TERM", "HUP").forEach(name -> Signals.register(name, action)));
  }
}
