/* Looks up users and groups, wherever the system keeps them. */
#include "warpway/base.h"

#include <grp.h>
#include <pwd.h>

const struct passwd *account_find_user(unsigned id)
{
    return getpwuid(id);
}

const struct group *account_find_group(unsigned id)
{
    return getgrgid(id);
}
