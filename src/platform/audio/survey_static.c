/* A static build has no cards to listen to, so it only sleeps. */
#include "survey.h"

bool survey_wait(struct survey *survey, int milliseconds)
{
    (void)survey;
    poll(NULL, 0, milliseconds);
    return false;
}

void survey_close(struct survey *survey)
{
    (void)survey;
}
