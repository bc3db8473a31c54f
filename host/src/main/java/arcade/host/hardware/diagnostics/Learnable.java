package arcade.host.hardware.diagnostics;

import arcade.host.hardware.profile.PartKind;

/** A kind of part whose keys {@code profile learn} can work out. Every kind is one. */
public interface Learnable extends PartKind {
  /** Returns one of its types in a person's words. */
  String describe(String type);

  /** Adds the steps that find a part's keys. */
  void learn(LearntPart part);
}
