/* Loads a tracker module's file. libxmp finds a module's companion files only if it is given a
 * path. But then it also unpacks whatever looks packed, with no limit on size, and runs unrar or
 * unmo3 to do so. So it gets a path only for a format that needs one, and never for a file that it
 * could take for a packed one. */
#include "module_file.h"

#include <dirent.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define MFP_FORMAT "Magnetic Fields Packer"

/* These may keep their samples or synth sounds in other files. The names are libxmp's. */
static const char *const formats_with_companions[] = {
    MFP_FORMAT,         "Startrekker",   "Amiga Protracker/Compatible",
    "Scream Tracker 2", "MED 1.12 MED2", "MED 2.00 MED3",
    "MED 2.10 MED4",
};

/* Each matches at least what libxmp's test for that packer does. */
static const struct signature {
    const char *packer, *bytes;
    int offset; /* From the end if negative. */
} signatures[] = {
    { "RAR", "Rar", 0 },          { "MO3", "MO3", 0 },           { "zip", "PK\3\4", 0 },
    { "zip", "PK00", 0 },         { "gzip", "\x1f\x8b", 0 },     { "compress", "\x1f\x9d", 0 },
    { "bzip2", "BZh", 0 },        { "xz", "\3757zXZ", 0 },       { "LHA", "-lh", 2 },
    { "LZX", "LZX", 0 },          { "ARC", "\x1a", 0 },          { "ArcFS", "Archive", 0 },
    { "XPK", "XPKF", 0 },         { "MMCMP", "ziRCON", 0 },      { "MUSE", "MUSE", 0 },
    { "PowerPacker", "PP20", 0 }, { "StoneCracker", "S404", 0 }, { "Pack-Ice", "Ice!", 0 },
    { "Pack-Ice", "ICE!", 0 },    { "Pack-Ice", "TMM!", 0 },     { "Pack-Ice", "TSM!", 0 },
    { "Pack-Ice", "SHE!", 0 },    { "Pack-Ice", "Ice!", -4 },
};

static bool has_bytes_at(FILE *file, off_t offset, const char *wanted)
{
    const size_t length = strlen(wanted);
    char bytes[16];
    return pread(fileno(file), bytes, length, offset) == (ssize_t)length &&
           memcmp(bytes, wanted, length) == 0;
}

/* Or NULL. A module can match too, since many start with their title. */
static const char *packer_of(FILE *file, off_t size)
{
    for (int i = 0; i < COUNT_OF(signatures); i++) {
        const int offset = signatures[i].offset;
        if (has_bytes_at(file, offset < 0 ? size + offset : offset, signatures[i].bytes))
            return signatures[i].packer;
    }
    return NULL;
}

static unsigned long read_stream(void *to, unsigned long size, unsigned long count, void *file)
{
    return fread(to, size, count, file);
}

static int seek_stream(void *file, long offset, int whence)
{
    return fseek(file, offset, whence);
}

static long tell_stream(void *file)
{
    return ftell(file);
}

/* libxmp unpacks nothing that it reads through callbacks, whereas xmp_test_module_from_file
 * would. */
static const struct xmp_callbacks stream = { read_stream, seek_stream, tell_stream, NULL };

static const char *name_in(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool is_readable(const char *path, struct error *err)
{
    FILE *file = file_open_regular(path, err);
    return file && fclose(file) == 0;
}

/* Without its samples libxmp would print a complaint, and play silence. */
static bool find_mfp_samples(const char *path, struct error *err)
{
    const char *name = name_in(path);
    if (strlen(name) < strlen("mfp.x") || name[3] != '.')
        return FAIL(err, "%s must be named mfp.NAME, with its samples in smp.NAME", path);
    char samples[PATH_MAX + sizeof ".set"];
    snprintf(samples, sizeof samples, "%.*ssmp%s", (int)(name - path), path, name + 3);
    if (is_readable(samples, err))
        return true;
    /* Tunes named mfp.NAME-PART may share smp.NAME.set. */
    char *dash = strrchr(samples + (name - path), '-');
    struct error unused;
    if (dash && access(samples, F_OK) != 0) {
        memcpy(dash, ".set", sizeof ".set");
        if (is_readable(samples, &unused))
            return true;
    }
    error_prefix(err, "%s needs its samples", path);
    return false;
}

static bool may_have_companions(const char *format)
{
    for (int i = 0; i < COUNT_OF(formats_with_companions); i++) {
        if (strcmp(format, formats_with_companions[i]) == 0)
            return true;
    }
    return false;
}

static bool has_samples(xmp_context context)
{
    struct xmp_module_info info;
    xmp_get_module_info(context, &info);
    for (int i = 0; i < info.mod->smp; i++) {
        if (info.mod->xxs[i].data)
            return true;
    }
    return false;
}

static bool load(xmp_context context, const char *path, FILE *file, struct error *err)
{
    struct stat status;
    if (fstat(fileno(file), &status) != 0 || status.st_size > MODULE_BYTES_MAX)
        return FAIL(err, "%s is larger than %d MiB", path, MODULE_BYTES_MAX >> 20);
    if (status.st_size == 0)
        return FAIL(err, "%s is empty", path);

    /* libxmp also unpacks an XM whose samples are Ogg Vorbis. */
    const char *packer = packer_of(file, status.st_size);
    const bool might_unpack = packer || has_bytes_at(file, 0, "Extended Module:");
    /* A file is tried first, since libxmp does not recognize MFP through callbacks. */
    struct xmp_test_info info;
    const bool is_plain = !might_unpack && xmp_test_module_from_file(file, &info) == 0;
    rewind(file);
    const bool is_module = is_plain || xmp_test_module_from_callbacks(file, stream, &info) == 0;
    const bool is_mfp = is_module && strcmp(info.type, MFP_FORMAT) == 0;
    if (!is_module || (is_mfp && !is_plain)) /* With no path, MFP's loader crashes. */
        return packer
                   ? FAIL(err, "%s is packed with %s; unpack it first", path, packer)
                   : FAIL(err, "%s is not a module that libxmp plays, such as MOD, S3M, XM or IT",
                          path);
    if (is_mfp && !find_mfp_samples(path, err))
        return false;

    rewind(file);
    const bool has_companions = may_have_companions(info.type);
    const int code = !is_plain ? xmp_load_module_from_callbacks(context, file, stream)
                     : has_companions
                         ? xmp_load_module(context, path)
                         : xmp_load_module_from_file(context, file, (long)status.st_size);
    if (code != 0)
        return FAIL(err, "%s is a damaged module%s", path,
                    has_companions ? ", or its sample files are not beside it" : "");
    return !has_companions || has_samples(context) ||
           FAIL(err, "%s has no samples, in it or beside it", path);
}

/* If there is no such file, takes the first whose name differs only in case. */
static void match_case(char path[PATH_MAX])
{
    if (access(path, F_OK) == 0)
        return;
    char *name = path + (name_in(path) - path), folder[PATH_MAX + 1];
    snprintf(folder, sizeof folder, "%.*s.", (int)(name - path), path);
    DIR *entries = opendir(folder);
    if (!entries)
        return;
    bool is_found = false;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        if (strcasecmp(entry->d_name, name) == 0 &&
            (!is_found || strcmp(entry->d_name, name) < 0)) {
            memcpy(name, entry->d_name, strlen(name));
            is_found = true;
        }
    }
    closedir(entries);
}

xmp_context module_file_load(const char *path, struct error *err)
{
    char found[PATH_MAX];
    snprintf(found, sizeof found, "%s", path);
    match_case(found);
    FILE *file = file_open_regular(found, err);
    if (!file)
        return NULL;
    xmp_context context = xmp_create_context();
    if (!context) {
        error_set(err, "there is no memory for %s", found);
    } else if (!load(context, found, file, err)) {
        xmp_free_context(context);
        context = NULL;
    }
    fclose(file);
    return context;
}
