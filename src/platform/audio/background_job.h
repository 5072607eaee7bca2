/* A background job is slow work that must not take the processor from a frame. */
#ifndef WARPWAY_SRC_PLATFORM_AUDIO_BACKGROUND_JOB_H
#define WARPWAY_SRC_PLATFORM_AUDIO_BACKGROUND_JOB_H

/* Waits for it. */
void run_background_job(void (*work)(void *argument), void *argument);

#endif
