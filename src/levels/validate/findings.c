/* Collects, sorts and formats validation findings. */
#include "warpway/levels/validate.h"

#include <stdarg.h>
#include <string.h>

const char *const severity_names[SEVERITY_COUNT] = { "error", "warning", "note" };

static const char *location_of(struct arena *arena, const struct finding *finding)
{
    return finding->line > 0 ? arena_format(arena, "%s:%d", finding->path, finding->line)
                             : finding->path;
}

const char *finding_format(struct arena *arena, const struct finding *finding)
{
    return arena_format(arena, "%s: %s: %s%s", location_of(arena, finding),
                        severity_names[finding->severity], finding->text,
                        finding->has_object ? arena_format(arena, " (object at %d,%d)",
                                                           finding->at.x, finding->at.y)
                                            : "");
}

static bool is_on_line(const struct level_object *object, int line)
{
    const struct property *property = object->properties;
    while (property && property->line != line)
        property = property->next;
    return property || object->line == line;
}

/* Adds the object's position, if exactly one object is on the finding's line. */
static void find_object(const struct level *level, struct finding *finding)
{
    if (!level->has_objects || strcmp(finding->path, level->path) != 0 ||
        finding->line == level->line)
        return;
    int count = 0;
    for (int i = 0; i < level->object_count; i++) {
        if (is_on_line(&level->objects[i], finding->line) && count++ == 0)
            finding->at = point_add(level->objects[i].points[0], level->origin);
    }
    finding->has_object = count == 1;
}

static void insert(struct validation *validation, struct finding *finding)
{
    struct finding **place = &validation->findings;
    while (*place && strcmp((*place)->path, finding->path) != 0)
        place = &(*place)->next;
    while (*place && strcmp((*place)->path, finding->path) == 0 && (*place)->line <= finding->line)
        place = &(*place)->next;
    finding->next = *place;
    *place = finding;
}

void validation_add(struct validation *validation, enum severity severity, const char *path,
                    int line, const char *format, ...)
{
    if (validation->counts[severity]++ >= FINDINGS_KEPT)
        return;
    char text[sizeof(struct error)];
    va_list args;
    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    struct finding *finding = ARENA_NEW(validation->arena, struct finding, 1);
    *finding = (struct finding){ .severity = severity,
                                 .path = text_printable(validation->arena, path),
                                 .text = text_printable(validation->arena, text),
                                 .line = line };
    find_object(validation->level, finding);
    insert(validation, finding);
}

bool validation_passes(const struct validation *validation, struct error *err)
{
    const struct finding *first = validation->findings;
    while (first && first->severity != SEVERITY_ERROR)
        first = first->next;
    if (!first)
        return true;
    const int count = validation->counts[SEVERITY_ERROR];
    return FAIL(
        err, "%s: %s%s", location_of(validation->arena, first), first->text,
        count > 1 ? arena_format(validation->arena, " ('warpway check' lists all %d errors)", count)
                  : "");
}
