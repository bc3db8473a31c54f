/**
 * The page of {@code --web}: a server on 127.0.0.1 that shows a stage in the browser, and passes
 * the page's presses to the loopback. It stands above the stage. The server's threads only post to
 * the scheduler, and the scheduler never waits for them. The page itself is in {@code
 * resources/web}.
 */
@NullMarked
package arcade.host.view.web;

import org.jspecify.annotations.NullMarked;
