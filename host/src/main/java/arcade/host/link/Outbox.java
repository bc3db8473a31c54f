package arcade.host.link;

import arcade.host.time.Alarm;
import arcade.host.time.Scheduler;
import java.util.ArrayList;
import java.util.List;

/**
 * Paces the feeds at the wire's speed, so that no backlog sits in the operating system. LEDs,
 * buzzers and markers do not come here: they go straight to the wire, and so overtake.
 */
public final class Outbox {
  private final Scheduler scheduler;
  private final Wire wire;
  private final Pins pins;
  private final Alarm alarm;
  private final List<Feed> feeds = new ArrayList<>();
  private long lead;

  Outbox(Scheduler scheduler, Wire wire, Pins pins) {
    this.scheduler = scheduler;
    this.wire = wire;
    this.pins = pins;
    alarm = new Alarm(scheduler);
  }

  public void add(Feed feed) {
    feeds.add(feed);
    lead = feeds.stream().mapToLong(each -> each.lead().toNanos()).min().orElseThrow();
    wake();
  }

  /** Says that some feed may have work. */
  public void wake() {
    if (!alarm.isSet()) {
      alarm.at(Math.max(scheduler.now(), wire.freeAt() - lead), this::pump);
    }
  }

  void close() {
    feeds.clear();
    alarm.cancel();
  }

  private void pump() {
    if (wire.freeAt() - lead <= scheduler.now()) {
      Feed neediest = null;
      Feed.Need most = Feed.Need.NOTHING;
      for (Feed feed : feeds) {
        Feed.Need need = feed.need();
        if (need.compareTo(most) > 0) {
          neediest = feed;
          most = need;
        }
      }
      if (neediest == null) {
        return;
      }
      neediest.sendSome();
      pins.flush();
    }
    wake();
  }
}
