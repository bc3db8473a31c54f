#!/usr/bin/env bash
# Checks the format of the simulator and the sketches, and analyses them. With --fix it formats
# them first. simulator/setup.sh installs both tools.
set -euo pipefail
cd "$(dirname "$0")"

mapfile -t sources < <(find . -path ./target -prune -o -regex '.*\.\(c\|h\|cpp\|ino\)' -print)
if [[ ${1-} == --fix ]]; then clang-format -i "${sources[@]}"; fi
clang-format --dry-run --Werror "${sources[@]}"

analyse() {
  cppcheck --quiet --error-exitcode=1 --enable=warning,style,performance,portability "$@"
}
# Unlike rand, rand_r gives each use a seed of its own.
analyse --std=c11 --library=posix --suppress=rand_rCalled simulator/*.c
analyse --std=c++11 --language=c++ --platform=avr8 --library=avr -D__AVR_ATmega2560__ -DF_CPU=16000000L \
  ArcadeFirmata/*.{ino,cpp} simulator/Chatter/*.ino
