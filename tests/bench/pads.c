/* Measures how many pads get start and back in the right place, over the Linux lines of an SDL
 * controller database: the file given, or else the built-in lines. A line does not list a pad's
 * buttons, so each is taken to be a generic HID gamepad with as many as it names, or, if they are
 * in xpad's order, to have the kernel's names. */
#include "../../src/platform/input/maps.h"

#include <stdlib.h>
#include <string.h>

enum { GENERIC_CODES = 16, LINE_MAX_BYTES = 2048 };

struct tally {
    int lines, guessed, mapped;
};

static int count_buttons(const char *text)
{
    int count = 0;
    for (const char *at = text; (at = strstr(at + 1, ":b"));)
        count = max_int(count, 1 + (int)strtol(at + 2, NULL, 10));
    return min_int(count, KEY_MAX - BTN_TRIGGER_HAPPY);
}

static bool has_xpad_order(const char *text)
{
    return strstr(text, ",a:b0,") && strstr(text, ",b:b1,") && strstr(text, ",x:b2") &&
           strstr(text, ",y:b3") && strstr(text, ",back:b6,") && strstr(text, ",start:b7");
}

static uint16_t word_of(const char *model, int index)
{
    const char *at = model + 4 * index;
    return (uint16_t)strtol((char[]){ at[2], at[3], at[0], at[1], '\0' }, NULL, 16);
}

static struct device_description describe(const char *text, const char *model)
{
    static const int xpad[] = { BTN_A,      BTN_B,     BTN_X,    BTN_Y,      BTN_TL,    BTN_TR,
                                BTN_SELECT, BTN_START, BTN_MODE, BTN_THUMBL, BTN_THUMBR };
    struct device_description device = { .id = { word_of(model, 0), word_of(model, 2),
                                                 word_of(model, 4), word_of(model, 6) } };
    for (int i = 0; i < count_buttons(text); i++) {
        if (has_xpad_order(text))
            device.has_key[i < COUNT_OF(xpad) ? xpad[i] : BTN_TRIGGER_HAPPY + i - COUNT_OF(xpad)] =
                true;
        else
            device.has_key[i < GENERIC_CODES ? BTN_GAMEPAD + i
                                             : BTN_TRIGGER_HAPPY + i - GENERIC_CODES] = true;
    }
    device.has_axis[ABS_X] = device.has_axis[ABS_Y] = true;
    device.has_axis[ABS_Z] = device.has_axis[ABS_RZ] = strstr(text, ",rightx:a") != NULL;
    return device;
}

static int button_for(const struct pad_map *map, enum pad_role role) /* Or 0. */
{
    for (int i = 0; i < map->count; i++) {
        if (map->bindings[i].role == role && map->bindings[i].input.range == RANGE_KEY)
            return map->bindings[i].input.code;
    }
    return 0;
}

static bool does(const struct pad_map *map, int code, enum pad_role role)
{
    for (int i = 0; i < map->count; i++) {
        const struct pad_binding binding = map->bindings[i];
        if (binding.input.range == RANGE_KEY && binding.input.code == code && binding.role == role)
            return true;
    }
    return code == 0;
}

static bool agrees(const struct pad_map *map, const struct pad_map *truth)
{
    return does(map, button_for(truth, ROLE_START), ROLE_START) &&
           does(map, button_for(truth, ROLE_BACK), ROLE_BACK);
}

static void judge(const char *text, struct tally *tally)
{
    struct arena arena = { 0 };
    struct pad_library library = { 0 };
    struct error ignored;
    pad_library_add_line(&library, &arena, text, "", 0, &ignored);
    if (library.database) {
        const struct device_description device = describe(text, library.database->model);
        const struct pad_map truth = database_map(library.database, &device),
                             guess = standard_map(&device);
        struct pad_mapping mapping = { 0 };
        map_pads(&(struct pad){ &device, &mapping }, 1, NULL);
        const bool has_start = button_for(&truth, ROLE_START) != 0;
        tally->lines += has_start;
        tally->guessed += has_start && agrees(&guess, &truth);
        tally->mapped += has_start && agrees(&mapping.map, &truth);
    }
    arena_free(&arena);
}

int main(int argc, char **argv)
{
    struct tally tally = { 0 };
    struct error err;
    FILE *file = argc > 1 ? file_open_regular(argv[1], &err) : NULL;
    if (argc > 1 && !file) {
        fprintf(stderr, "%s\n", err.cause);
        return EXIT_FAILURE;
    }
    for (char text[LINE_MAX_BYTES]; file && fgets(text, sizeof text, file);)
        judge(text, &tally);
    for (const char *const *text = packaged_pad_lines; !file && *text; text++)
        judge(*text, &tally);
    if (file)
        fclose(file);
    printf("%d lines with a start button. Start and back are right in %d by the guess alone, and "
           "in %d "
           "with the built-in database.\n",
           tally.lines, tally.guessed, tally.mapped);
    return tally.lines > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
