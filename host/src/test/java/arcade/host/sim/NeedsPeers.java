package arcade.host.sim;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/** Skips tests where the peers are not installed; with -Darcade.require=true, fails them. */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@Inherited
@ExtendWith(NeedsPeers.Condition.class)
public @interface NeedsPeers {

  /** Looks for the peers. */
  final class Condition extends Prerequisite {
    Condition() {
      super("Tests with Johnny-Five", Peer::isAvailable, Peer.REMEDY);
    }
  }
}
