/* Text on a dark plate as wide as it needs, so that it can be read over any scenery. */
#include "show.h"

enum { PIECE = 32, PADDING = 11, TAG_ROOM = 18, HEADLINE_DY = -7, LINE_DY = 10 };
enum { FRAME_LEFT, FRAME_MIDDLE, FRAME_RIGHT };

static void add_plate(struct sprite_list *list, struct point centre, int sheet, int inside)
{
    const int reach = max_int(PIECE, inside / 2 + PADDING) - PIECE / 2; /* To an end's centre. */
    /* The last piece overlaps its neighbours, but keeps clear of the round corners. */
    for (int x = PIECE - reach; x < reach; x += PIECE)
        sprites_add(list, (struct point){ centre.x + min_int(x, reach - PIECE / 2), centre.y },
                    sheet, FRAME_MIDDLE, DRAW_SOLID);
    sprites_add(list, (struct point){ centre.x - reach, centre.y }, sheet, FRAME_LEFT, DRAW_SOLID);
    sprites_add(list, (struct point){ centre.x + reach, centre.y }, sheet, FRAME_RIGHT, DRAW_SOLID);
}

static int words_width(const struct banner *banner)
{
    return max_int(text_width(FONT_LARGE, banner->headline),
                   text_width(banner->font, banner->line));
}

int banner_width(const struct banner *banner)
{
    return words_width(banner) + banner->has_tag * TAG_ROOM + 2 * PADDING;
}

void show_banner(struct sprite_list *list, struct point centre, const struct banner *banner)
{
    const bool has_headline = *banner->headline, has_both = has_headline && *banner->line;
    const int words = words_width(banner);
    const int tag_room = banner->has_tag ? TAG_ROOM : 0, x = centre.x + tag_room / 2;
    add_plate(list, centre,
              has_both       ? SHEET_BANNER_DOUBLE
              : has_headline ? SHEET_BANNER_LARGE
                             : SHEET_BANNER_SMALL,
              words + tag_room);
    if (banner->has_tag)
        sprites_add(list, (struct point){ x - (words + TAG_ROOM) / 2 - 1, centre.y + 1 }, SHEET_TAG,
                    banner->player, DRAW_SOLID);
    sprites_add_centred_text(list, (struct point){ x, centre.y + has_both * HEADLINE_DY },
                             FONT_LARGE, banner->headline);
    sprites_add_centred_text(list, (struct point){ x, centre.y + has_both * LINE_DY }, banner->font,
                             banner->line);
}

void rally_show_flags(struct sprite_list *list, struct point centre, int reach, int ticks)
{
    for (int side = -1; side <= 1; side += 2)
        sprites_add(list, from(centre, side * reach, 0), SHEET_FLAG, (ticks / 5 + side + 1) % 6,
                    DRAW_SOLID);
}

void rally_show_text(struct sprite_list *list, struct point centre, enum font font,
                     const char *text)
{
    add_plate(list, centre, font >= FONT_LARGE ? SHEET_BANNER_LARGE : SHEET_BANNER_SMALL,
              text_width(font, text));
    sprites_add_centred_text(list, centre, font, text);
}
