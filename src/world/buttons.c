/* Converts between direction buttons and vectors. */
#include "warpway/world/controls.h"

struct point buttons_direction(unsigned buttons)
{
    return (struct point){ !!(buttons & BUTTON_RIGHT) - !!(buttons & BUTTON_LEFT),
                           !!(buttons & BUTTON_DOWN) - !!(buttons & BUTTON_UP) };
}

unsigned buttons_towards(struct point direction)
{
    static const unsigned across[] = { BUTTON_LEFT, 0, BUTTON_RIGHT };
    static const unsigned along[] = { BUTTON_UP, 0, BUTTON_DOWN };
    return across[sign_of(direction.x) + 1] | along[sign_of(direction.y) + 1];
}
