/* Looks up users and groups in /etc alone, since getpwuid and getgrgid load libraries. */
#include "warpway/base.h"

#include <grp.h>
#include <pwd.h>

const struct passwd *account_find_user(unsigned id)
{
    FILE *file = fopen("/etc/passwd", "re");
    if (!file)
        return NULL;
    const struct passwd *user = fgetpwent(file);
    while (user && user->pw_uid != id)
        user = fgetpwent(file);
    fclose(file);
    return user;
}

const struct group *account_find_group(unsigned id)
{
    FILE *file = fopen("/etc/group", "re");
    if (!file)
        return NULL;
    const struct group *group = fgetgrent(file);
    while (group && group->gr_gid != id)
        group = fgetgrent(file);
    fclose(file);
    return group;
}
