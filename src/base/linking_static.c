/* A static build loads no library: one would need the very glibc that the program was built with.
 */
#include "warpway/base.h"

bool build_is_static(void)
{
    return true;
}

void *library_open(const char *name)
{
    (void)name;
    return NULL;
}

void *library_find(void *library, const char *symbol)
{
    (void)library, (void)symbol;
    return NULL;
}
