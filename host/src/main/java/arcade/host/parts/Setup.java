package arcade.host.parts;

import arcade.host.link.Route;
import arcade.host.profile.Profile;
import arcade.host.time.Scheduler;

/**
 * All that a {@link Rig} is built from.
 *
 * @param scheduler what it runs on
 * @param route the way to the board
 * @param profile what is wired to it
 * @param gate who decides whether it may be driven
 */
public record Setup(Scheduler scheduler, Route route, Profile profile, Gate gate) {}
