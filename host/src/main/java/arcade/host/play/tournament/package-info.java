/**
 * Knockouts and round robins. A tournament is its draw and the steps taken since, from which every
 * match is worked out afresh; so going on after a crash, and taking a result back, need no more.
 */
@NullMarked
package arcade.host.play.tournament;

import org.jspecify.annotations.NullMarked;
