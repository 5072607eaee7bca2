/* Writes a circuit as a Tiled map. */
#include "parts.h"

#include <string.h>

static void put_escaped(FILE *file, const char *text)
{
    for (; *text; text++) {
        if (strchr("<>&\"\t\n\r", *text))
            fprintf(file, "&#%d;", *text);
        else
            fputc((unsigned char)*text < ' ' ? '?' : *text, file);
    }
}

static void put_property(FILE *file, int indent, const char *name, const char *type,
                         const char *value)
{
    fprintf(file, "%*s<property name=\"%s\" %svalue=\"", indent, "", name, type);
    put_escaped(file, value);
    fputs("\"/>\n", file);
}

static void put_number(FILE *file, int indent, const char *name, int value)
{
    fprintf(file, "%*s<property name=\"%s\" type=\"int\" value=\"%d\"/>\n", indent, "", name,
            value);
}

static void open_object(FILE *file, int *id, const char *class_name, struct point at)
{
    fprintf(file, "  <object id=\"%d\" type=\"%s\" x=\"%d\" y=\"%d\">\n", ++*id, class_name, at.x,
            at.y);
}

static void put_road(FILE *file, int *id, const struct circuit *circuit)
{
    const struct corner *first = circuit->corners;
    open_object(file, id, "road", first->at);
    fputs("   <properties>\n", file);
    if (circuit->is_bare)
        put_property(file, 4, "scenery", "type=\"bool\" ", "false");
    put_property(file, 4, "surface", "propertytype=\"paving\" ", paving_names[first->paving]);
    put_number(file, 4, "width", first->width);
    fputs("   </properties>\n   <polygon points=\"", file);
    for (int i = 0; i < circuit->corner_count; i++) {
        const struct point at = point_sub(first[i].at, first->at);
        fprintf(file, "%s%d,%d", i > 0 ? " " : "", at.x, at.y);
    }
    fputs("\"/>\n  </object>\n", file);
}

static bool needs_marker(const struct corner *corner, const struct corner *last)
{
    return corner->radius > 0 || corner->width != last->width || corner->paving != last->paving;
}

static void put_marker(FILE *file, int *id, const struct corner *corner, const struct corner *last)
{
    open_object(file, id, "corner", corner->at);
    fputs("   <properties>\n", file);
    if (corner->radius > 0)
        put_number(file, 4, "radius", corner->radius);
    if (corner->paving != last->paving)
        put_property(file, 4, "surface", "propertytype=\"next paving\" ",
                     paving_names[corner->paving]);
    if (corner->width != last->width)
        put_number(file, 4, "width", corner->width);
    fputs("   </properties>\n   <point/>\n  </object>\n", file);
}

static void put_objects(FILE *file, const struct circuit *circuit)
{
    int id = 0;
    fputs(" <objectgroup id=\"3\" name=\"road\">\n", file);
    put_road(file, &id, circuit);
    for (int i = 0; i < circuit->corner_count; i++) {
        const struct corner *corner = &circuit->corners[i], *last = corner - (i > 0);
        if (needs_marker(corner, last))
            put_marker(file, &id, corner, last);
    }
    if (circuit->has_start) {
        open_object(file, &id, "start", circuit->start);
        fputs("   <point/>\n  </object>\n", file);
    }
    for (int i = 0; i < circuit->thing_count; i++) {
        open_object(file, &id, "thing", circuit->things[i].at);
        fputs("   <properties>\n", file);
        put_property(file, 4, "kind", "propertytype=\"thing kind\" ",
                     thing_names[circuit->things[i].kind]);
        fputs("   </properties>\n   <point/>\n  </object>\n", file);
    }
    fputs(" </objectgroup>\n", file);
}

static void put_preview(FILE *file, const char *preview)
{
    fputs(" <imagelayer id=\"1\" name=\"preview\" locked=\"1\">\n  <image source=\"", file);
    put_escaped(file, preview);
    fputs("\"/>\n  <properties>\n", file);
    put_property(file, 3, "preview", "type=\"bool\" ", "true");
    fputs("  </properties>\n </imagelayer>\n", file);
}

/* For the designer to paint on. */
static void put_empty_layer(FILE *file, struct size grid)
{
    fprintf(file, " <layer id=\"2\" name=\"scenery\" width=\"%d\" height=\"%d\">\n", grid.w,
            grid.h);
    fputs("  <data encoding=\"csv\">", file);
    for (int i = 0; i < grid.w * grid.h; i++)
        fputs(i == 0 ? "\n0" : i % grid.w == 0 ? ",\n0" : ",0", file);
    fputs("\n</data>\n </layer>\n", file);
}

void circuit_write(const struct circuit *circuit, const char *map_class, const char *preview,
                   FILE *file)
{
    const struct size grid = { circuit->size.w / CIRCUIT_TILE, circuit->size.h / CIRCUIT_TILE };
    const char *setting = landscape_names[circuit->landscape];
    fprintf(file,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<map version=\"1.8\" class=\"%s\" orientation=\"orthogonal\" "
            "renderorder=\"right-down\" width=\"%d\" height=\"%d\" tilewidth=\"%d\" "
            "tileheight=\"%d\" infinite=\"0\" nextlayerid=\"4\" nextobjectid=\"%d\">\n"
            " <properties>\n",
            map_class, grid.w, grid.h, CIRCUIT_TILE, CIRCUIT_TILE,
            circuit->corner_count + circuit->thing_count + 3);
    put_number(file, 2, "format", format_property.default_value);
    put_number(file, 2, "laps", circuit->laps);
    put_property(file, 2, "name", "", circuit->name);
    put_number(file, 2, "seed", circuit->seed);
    put_property(file, 2, "setting", "propertytype=\"setting\" ", setting);
    fputs(" </properties>\n", file);
    if (preview) {
        fprintf(file, " <tileset firstgid=\"1\" source=\"%s.tsx\"/>\n", setting);
        put_preview(file, preview);
        put_empty_layer(file, grid);
    }
    put_objects(file, circuit);
    fputs("</map>\n", file);
}
