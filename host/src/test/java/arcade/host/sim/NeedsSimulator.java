package arcade.host.sim;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Skips tests where the simulator is not built; with -Darcade.require=true, fails them. */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@Inherited
@ExtendWith(NeedsSimulator.Condition.class)
public @interface NeedsSimulator {

  /** Looks for the simulator, and says once how to get it. */
  final class Condition implements ExecutionCondition {
    private static final AtomicBoolean TOLD = new AtomicBoolean();

    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
      if (SimulatedBoard.isAvailable()) {
        return ConditionEvaluationResult.enabled("The simulator is built.");
      }
      if (Boolean.getBoolean("arcade.require")) {
        throw new IllegalStateException("The simulator is not built. " + Simulator.REMEDY);
      }
      String message = "Tests on simulated boards were SKIPPED. " + Simulator.REMEDY;
      if (!TOLD.getAndSet(true)) {
        System.err.println(message);
      }
      return ConditionEvaluationResult.disabled(message);
    }
  }
}
