#include "tmx.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

static const char *trimmed_copy(struct arena *arena, const char *text)
{
    while (isspace((unsigned char)*text))
        text++;
    int length = (int)strlen(text);
    while (length > 0 && isspace((unsigned char)text[length - 1]))
        length--;
    return arena_format(arena, "%.*s", length, text);
}

const struct property *properties_read(struct arena *arena, const struct xml *owner)
{
    const struct xml *list = xml_child(owner, "properties");
    const struct property *newest = NULL;
    for (const struct xml *node = list ? list->first_child : NULL; node; node = node->next) {
        struct property *property = ARENA_NEW(arena, struct property, 1);
        *property = (struct property){
            .name = trimmed_copy(arena, xml_text(node, "name", "")),
            .value = trimmed_copy(arena, xml_text(node, "value", node->text)),
            .line = node->line,
            .next = newest,
        };
        newest = property;
    }
    return newest;
}

struct placement {
    double x, y, degrees;
};

static struct point place(struct placement origin, double x, double y)
{
    const double radians = origin.degrees * M_PI / 180;
    return (struct point){ (int)floor(origin.x + x * cos(radians) - y * sin(radians) + 0.5),
                           (int)floor(origin.y + x * sin(radians) + y * cos(radians) + 0.5) };
}

static bool read_corners(struct arena *arena, const struct xml *line, struct placement origin,
                         struct level_object *object, struct error *err)
{
    const char *text = xml_text(line, "points", "");
    struct point *points = ARENA_NEW(arena, struct point, strlen(text) / strlen("0,0") + 1);
    object->points = points;
    do {
        double x = 0, y = 0;
        text = scan_real(text, &x);
        text = text && *text == ',' ? scan_real(text + 1, &y) : NULL;
        if (!text)
            return FAIL_AT(line, err, "point %d of the line is not of the form x,y",
                           object->point_count + 1);
        points[object->point_count++] = place(origin, x, y);
    } while (*text);
    return true;
}

bool object_read(struct arena *arena, const struct xml *node, struct level_object *object,
                 struct error *err)
{
    if (xml_text(node, "template", NULL))
        return FAIL_AT(node, err,
                       "templates are not supported; choose Detach in the object's menu");
    struct placement origin = { 0 };
    double width = 0, height = 0;
    if (!xml_real(node, "x", &origin.x, err) || !xml_real(node, "y", &origin.y, err) ||
        !xml_real(node, "rotation", &origin.degrees, err) ||
        !xml_real(node, "width", &width, err) || !xml_real(node, "height", &height, err))
        return false;
    *object = (struct level_object){
        /* Tiled 1.9 alone calls it "class". */
        .class_name = trimmed_copy(arena, xml_text(node, "type", xml_text(node, "class", ""))),
        .line = node->line,
        .properties = properties_read(arena, node),
    };
    const struct xml *line = xml_child(node, "polyline");
    if (!line)
        line = xml_child(node, "polygon");
    if (line)
        return read_corners(arena, line, origin, object, err);

    const bool hangs_from_bottom = xml_text(node, "gid", NULL) != NULL;
    struct point *centre = ARENA_NEW(arena, struct point, 1);
    *centre = place(origin, width / 2, hangs_from_bottom ? -height / 2 : height / 2);
    object->points = centre;
    object->point_count = 1;
    return true;
}
