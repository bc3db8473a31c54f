// Lets StandardFirmata build without the Servo library, which Debian's core lacks and no game uses.
#pragma once

#define MAX_SERVOS 12

class Servo {
 public:
  void attach(int, int = 0, int = 0) {}
  void detach() {}
  void write(int) {}
  bool attached() { return false; }
};
