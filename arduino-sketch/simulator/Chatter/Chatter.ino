// A wrong sketch for tests: it talks at Firmata's baud rate, but not Firmata.

void setup() { Serial.begin(57600); }

void loop() {
  Serial.print(F("Light level: "));
  Serial.println(analogRead(A0));
  delay(100);
}
