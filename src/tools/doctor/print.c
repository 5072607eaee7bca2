/* The diagnosis as text for an 80-column console. */
#include "doctor.h"

#include <stdarg.h>
#include <string.h>

enum { WIDTH = 79 };

/* Wraps at spaces, but never inside a quoted command, which is there to be copied. */
PRINTF_LIKE(3) static void print_wrapped(FILE *out, int indent, const char *format, ...)
{
    char raw[sizeof(struct error)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    struct error safe; /* Sanitise: device and process names are untrusted. */
    error_set(&safe, "%s", raw);

    int column = fprintf(out, "%*s", indent, "");
    for (const char *word = safe.cause; *word;) {
        const char *quote_end = *word == '\'' ? strchr(word + 1, '\'') : NULL;
        const char *from = quote_end ? quote_end : word;
        const int length = (int)(from - word) + (int)strcspn(from, " ");
        if (word > safe.cause && column + 1 + length > WIDTH)
            column = fprintf(out, "\n%*s", indent + 2, "") - 1;
        else if (word > safe.cause)
            column += fprintf(out, " ");
        column += fprintf(out, "%.*s", length, word);
        word += length + (word[length] == ' ');
    }
    fputc('\n', out);
}

static void print_connector(FILE *out, const struct connector_report *connector)
{
    char modes[sizeof(struct error) - 128] = "", last[MODE_TEXT_SIZE] = "", turn[48] = "";
    size_t length = 0;
    for (int i = 0; i < connector->mode_count && length + MODE_TEXT_SIZE + 8 < sizeof modes; i++) {
        char mode[MODE_TEXT_SIZE];
        mode_request_format(connector->modes[i], mode);
        if (strcmp(mode, last) != 0)
            length += (size_t)snprintf(modes + length, sizeof modes - length, " %s", mode);
        memcpy(last, mode, sizeof last);
    }
    if (connector->degrees)
        snprintf(turn, sizeof turn, ", needs rotating by %d degrees", connector->degrees);
    if (*connector->name)
        print_wrapped(out, 4, "%s, %s%s%s%s", connector->name, connector->status, turn,
                      *modes ? ":" : "", modes);
    else
        print_wrapped(out, 4, "%s", modes + (*modes == ' '));
}

static void print_screens(FILE *out, const struct diagnosis *found)
{
    print_wrapped(out, 0, "Screens");
    for (int i = 0; i < found->screens.count; i++) {
        const struct card_report *card = &found->screens.cards[i];
        if (*card->driver)
            print_wrapped(out, 2, "%s: %s, %s%s", card->path, card->driver, card->kind,
                          card->is_held ? ", in use" : "");
        else
            print_wrapped(out, 2, "%s: cannot be opened", card->path);
        for (int j = 0; j < card->connector_count; j++)
            print_connector(out, &card->connectors[j]);
    }
    if (found->screens.count == 0)
        print_wrapped(out, 2, "no card, and no framebuffer device");
    if (*found->place)
        print_wrapped(out, 2, "would use %s (%s)", found->place, found->display);
    else if (*found->display)
        print_wrapped(out, 2, "would use the %s display", found->display);
    for (const struct scaling_forecast *forecast = found->forecasts; forecast;
         forecast = forecast->next) {
        char scaling[SCALING_TEXT_SIZE];
        scaling_describe(&forecast->scaling, scaling);
        print_wrapped(out, 2, "scaling for %s: %s (%s)", forecast->game, scaling, forecast->reason);
    }
}

static void print_console(FILE *out, const struct diagnosis *found)
{
    const struct console_modes modes = found->console.modes;
    print_wrapped(out, 0, "Console");
    if (found->console.number == 0)
        print_wrapped(out, 2, "none is open to this user");
    else
        print_wrapped(out, 2, "tty%d%s: %s, keyboard %s", found->console.number,
                      found->console.is_own ? ", this terminal" : "",
                      modes.is_graphics ? "graphics" : "text",
                      modes.is_keyboard_off ? "off" : "on");
}

static void print_inputs(FILE *out, const struct input_probe *inputs)
{
    print_wrapped(out, 0, "Input");
    for (int i = 0; i < inputs->count; i++) {
        const struct input_report *input = &inputs->reports[i];
        const bool is_closed = strcmp(input->kind, "unknown") == 0;
        print_wrapped(out, 2, "%s: %s, %s%s%s%s", input->path, input->name,
                      is_closed ? "cannot be opened" : input->kind,
                      input->is_used || is_closed ? "" : ", not used",
                      *input->mapping ? ", mapped by " : "", input->mapping);
    }
    if (inputs->count == 0)
        print_wrapped(out, 2, "no device");
}

static void print_sound(FILE *out, const struct audio_probe *sound)
{
    print_wrapped(out, 0, "Sound");
    for (int i = 0; i < sound->card_count; i++)
        print_wrapped(out, 2, "card %d: %s", sound->cards[i].number, sound->cards[i].name);
    if (*sound->device)
        print_wrapped(out, 2, "would use %s at %d Hz, %d ms ahead", sound->device, sound->rate,
                      sound->queue_ms);
    else
        print_wrapped(out, 2, "would play in silence");
}

void doctor_print(FILE *out, const struct diagnosis *diagnosis)
{
    print_wrapped(out, 0, "warpway " WARPWAY_VERSION " for %s%s%s", diagnosis->user,
                  *diagnosis->groups ? ", in the groups " : "", diagnosis->groups);
    if (*diagnosis->data_folder)
        print_wrapped(out, 2, "data in %s", diagnosis->data_folder);
    print_screens(out, diagnosis);
    print_console(out, diagnosis);
    print_inputs(out, &diagnosis->inputs);
    print_sound(out, &diagnosis->sound);
    fputc('\n', out);
    for (const struct problem *problem = diagnosis->problems; problem; problem = problem->next) {
        print_wrapped(out, 0, "%s (%s): %s", problem->stops_play ? "Problem" : "Note",
                      problem->area, problem->cause);
        print_wrapped(out, 2, "Fix: %s", problem->fix);
    }
    print_wrapped(out, 0, diagnosis->can_play ? "Ready to play." : "Not ready to play.");
}
