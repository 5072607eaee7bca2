/* SDL names a key by its place on the keyboard, with the numbers that USB uses. */
#ifndef WARPWAY_SRC_PLATFORM_DISPLAY_SCANCODES_H
#define WARPWAY_SRC_PLATFORM_DISPLAY_SCANCODES_H

int scancode_to_evdev(int scancode); /* KEY_RESERVED for a key that it does not know. */

#endif
