/* The ordinary build's side of linking: it can load libraries while it runs. */
#include "warpway/base.h"

#include <dlfcn.h>

bool build_is_static(void)
{
    return false;
}

void *library_open(const char *name)
{
    return dlopen(name, RTLD_NOW | RTLD_LOCAL);
}

void *library_find(void *library, const char *symbol)
{
    return dlsym(library, symbol);
}
