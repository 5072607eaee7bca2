/* A chore is slow work that must not take the processor from a frame. */
#ifndef WARPWAY_AUDIO_CHORE_H
#define WARPWAY_AUDIO_CHORE_H

/* Waits for it. */
void do_chore(void (*work)(void *argument), void *argument);

#endif
