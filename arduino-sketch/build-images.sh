#!/usr/bin/env bash
# Builds ArcadeFirmata into images/, for `arcade flash`. With --check it changes nothing, and fails
# if the images there are not what the source gives. simulator/setup.sh installs the compiler.
set -euo pipefail
cd "$(dirname "$0")"

built=$(mktemp -d)
trap 'rm -rf "$built"' EXIT
export LC_ALL=C

for chip in atmega328p atmega2560; do
  image=$built/ArcadeFirmata-$chip
  avr-g++ -mmcu=$chip -DF_CPU=16000000L -std=gnu++11 -O2 -flto -fno-exceptions \
    -Wall -Wextra -Werror ArcadeFirmata/*.cpp -o "$image.elf"
  avr-objcopy -O ihex -R .eeprom "$image.elf" "$image.crlf"
  tr -d '\r' <"$image.crlf" >"$image.hex"
  # The address of the clock's counter, which tests set to bring its wrap near.
  avr-nm "$image.elf" | sed -n 's/^0080\(....\) . .*timer0_overflow_count.*/\1/p' >"$image.micros"
  rm "$image.elf" "$image.crlf"
done

if [[ ${1-} != --check ]]; then
  cp "$built"/* images/
elif ! diff --brief "$built" images; then
  echo "The images are stale. Run arduino-sketch/build-images.sh, and commit them." >&2
  exit 1
fi
