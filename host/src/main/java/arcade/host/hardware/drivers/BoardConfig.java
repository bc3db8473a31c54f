package arcade.host.hardware.drivers;

import arcade.host.base.time.Scheduler;
import arcade.host.board.link.Endpoint;
import arcade.host.hardware.profile.Profile;

/**
 * All that a {@link Peripherals} is built from.
 *
 * @param scheduler what it runs on
 * @param endpoint the way to the board
 * @param profile what is wired to it
 * @param guard who decides whether it may be driven
 */
public record BoardConfig(
    Scheduler scheduler, Endpoint endpoint, Profile profile, WiringGuard guard) {}
