/* Converts SDL scancodes, which are USB HID usages, to evdev key codes. */
#ifndef WARPWAY_SRC_PLATFORM_DISPLAY_SCANCODES_H
#define WARPWAY_SRC_PLATFORM_DISPLAY_SCANCODES_H

int scancode_to_evdev(int scancode); /* KEY_RESERVED for a key that it does not know. */

#endif
