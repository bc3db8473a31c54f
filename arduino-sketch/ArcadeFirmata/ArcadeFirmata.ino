// ArcadeFirmata: ordinary Firmata, plus tones, timestamps, NES pads, fast display writes, a fast
// checked link and a watchdog. For the Uno, the Nano and the Mega 2560.
//
// `arcade flash` puts it on a board. So does Upload, here in the Arduino IDE: it needs no library.
// It begins in Main.cpp, and uses nothing of the Arduino core.
