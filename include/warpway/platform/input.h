/* Input: turns keyboards, gamepads and a Pi's header into player controls and program commands.
 * struct inputs reads the devices and feeds a struct keys, which the app polls each tick. Use both
 * from one thread. */
#ifndef WARPWAY_PLATFORM_INPUT_H
#define WARPWAY_PLATFORM_INPUT_H

#include "warpway/world/game.h"

enum command {
    COMMAND_QUIT = 1 << 0,
    COMMAND_PAUSE = 1 << 1,
    COMMAND_BACK = 1 << 2,
    COMMAND_XRAY = 1 << 3,
    COMMAND_FRAME_TIMES = 1 << 4,
    COMMAND_BALANCER = 1 << 5,
    COMMAND_SCROLLER = 1 << 6,
    COMMAND_DEVICE_LOST = 1 << 7, /* A player's device was unplugged, or the console switched. */
    COMMAND_COIN = 1 << 8,
    COMMAND_SERVICE = 1 << 9,
    COMMAND_POWER = 1 << 10,
};

struct commands {
    unsigned asked;
    int console; /* The VT to switch to, or 0. */
    int coins;   /* How many times COMMAND_COIN was pressed. */
};

/* struct keys is device-independent: it is fed evdev codes and pad states from up to KEY_SOURCE_MAX
 * numbered sources. Evdev devices never use KEY_SOURCE_WINDOW or KEY_SOURCE_GPIO. */

enum { KEY_SOURCE_WINDOW = 0, KEY_SOURCE_GPIO = 63, KEY_SOURCE_MAX = 64, KEY_CODE_LIMIT = 256 };
enum { HOLD_TO_SLOW_OFF, HOLD_TO_SLOW_ON, HOLD_TO_SLOW_AUTO };
enum { HOLD_TO_SLOW_TICKS = TICKS_PER_SECOND / 2, COIN_KEY_COUNT = 2 };
enum { ANY_PLAYER = PLAYER_MAX, SEAT_COUNT }; /* A pad's seat is a player, or ANY_PLAYER. */

struct key_bindings {
    bool is_cabinet;
    int hold_fire_to_slow; /* Off, on, or auto: only for a pad that has no slow button. */
    /* Evdev codes in enum button's bit order, or 0 for the layout's default. A key that cannot be
     * bound counts as 0. */
    int custom[PLAYER_MAX][BUTTON_COUNT];
    int coins[COIN_KEY_COUNT], service; /* Likewise. */
};

struct pad_state {
    struct controls controls;
    unsigned commands; /* Which of back, coin and service are held. */
    bool lacks_slow;
};

struct player_keys {
    uint64_t sources; /* A bit for each source assigned to this player. */
    unsigned tapped;  /* Buttons pressed since they were last taken. */
    unsigned settled; /* Those of them that had been up for longer than a switch bounces. */
    unsigned held, last_taken;
    int64_t released_ns[BUTTON_COUNT];
    int fire_ticks;
};

enum { TYPED_KEY_MAX = 8 };

struct keys { /* Start from { 0 }, which has the standard layout. */
    struct key_bindings bindings;
    uint64_t key_sources[KEY_CODE_LIMIT]; /* A bit for each source that holds the key down. */
    struct pad_state pads[KEY_SOURCE_MAX][SEAT_COUNT];
    struct player_keys players[PLAYER_MAX];
    uint64_t unassigned_pads; /* Pads with no fixed seat, which took a free player. */
    struct commands commands;
    int typed[TYPED_KEY_MAX], typed_count;
    int64_t event_ns; /* Of the event being fed. */
    int64_t press_ns; /* Kernel time of the first press since the app cleared this; or 0. */
    /* The app sets these. Ignored input is still tracked, so that no key sticks. */
    bool fire_never_slows; /* Overrides the bindings, for a game that uses slow otherwise. */
    bool ignores_pads, ignores_all;
    bool is_locked; /* Kiosk mode: no quit, VT switch or engine keys. */
};

void keys_bind(struct keys *keys, const struct key_bindings *bindings);
bool key_can_be_bound(int code); /* Esc, F1 to F4, Close and Power cannot. */
/* The key to show on screen; 0 if other buttons have taken them all. */
int bindings_main_key(const struct key_bindings *bindings, int player, enum button button);
int bindings_service_key(const struct key_bindings *bindings);
unsigned bindings_buttons(const struct key_bindings *bindings, int player, int code);

/* Gives the kernel's time of the event that is fed next. */
void keys_stamp(struct keys *keys, int64_t time_ns, bool is_press);
/* A keyboard always drives both players' keys. It is assigned to a player by their fire or
 * start. */
void keys_feed(struct keys *keys, int source, int code, bool is_down);
/* On its first input, an ANY_PLAYER pad is assigned to the first player without a device, or else
 * the last player. It is reassigned if that player's own pad appears. */
void keys_feed_pad(struct keys *keys, int source, int seat, struct pad_state pad);
void keys_lift_source(struct keys *keys, int source);    /* Lets go of all that it holds. */
void keys_release_source(struct keys *keys, int source); /* It was unplugged. */
void keys_forget_players(struct keys *keys);             /* Unassigns every device. */

bool keys_are_all_up(const struct keys *keys); /* Pads do not count. */
/* Call it once a tick. A press and release between two calls counts as held, once. A button that
 * is let go and pressed again between two calls counts as up, once, and then as pressed. */
void keys_take_controls(struct keys *keys, struct controls players[PLAYER_MAX]);
struct commands keys_take_commands(struct keys *keys);
/* Keyboard presses, oldest first; or 0. A full queue drops new ones, so forget old ones first. */
int keys_take_typed(struct keys *keys);
void keys_forget_typed(struct keys *keys);

/* A map says what a pad's buttons and axes do. */

/* The buttons in their bits' order, and then three commands. */
enum pad_role {
    ROLE_UP,
    ROLE_DOWN,
    ROLE_LEFT,
    ROLE_RIGHT,
    ROLE_FIRE,
    ROLE_BOMB,
    ROLE_SLOW,
    ROLE_START,
    ROLE_BACK,
    ROLE_COIN,
    ROLE_SERVICE,
    ROLE_COUNT,
};

extern const char *const pad_role_names[ROLE_COUNT];

enum axis_range {
    RANGE_KEY,
    RANGE_LOWER,   /* An axis, from its centre to its minimum. */
    RANGE_UPPER,   /* From its centre to its maximum. */
    RANGE_RISING,  /* From minimum to maximum, as a trigger goes. */
    RANGE_FALLING, /* From maximum to minimum, as many a pedal does. */
    RANGE_PIN,     /* A switch on the GPIO header. It is only shown, and is in no map. */
};

struct pad_input {
    enum axis_range range;
    int code; /* An evdev key or axis code, or a pin's number. */
};

enum { PAD_INPUT_NAME_SIZE = 40, PAD_BINDING_MAX = 48 };

/* In the order of enum axis_range: "BTN_SOUTH", "-ABS_Y", "+ABS_Y", "ABS_Z", "~ABS_Z", "PIN7". */
void pad_input_format(struct pad_input input, char name[PAD_INPUT_NAME_SIZE]);
bool pad_input_parse(const char *name, struct pad_input *input);

struct pad_map {
    struct pad_binding {
        int seat;
        enum pad_role role;
        struct pad_input input;
    } bindings[PAD_BINDING_MAX];
    int count;
};

/* The library holds maps saved by the mapping wizard, and lines of SDL's controller database. */

enum { PAD_MODEL_SIZE = 33, PAD_PLACE_SIZE = 80, SAVED_PAD_MAX = 32 };

struct pad_identity {
    char model[PAD_MODEL_SIZE]; /* SDL's GUID in lowercase hex, with its CRC zeroed. */
    /* Either may be empty. Neither has spaces. */
    char port[PAD_PLACE_SIZE], serial[PAD_PLACE_SIZE];
};

struct saved_pad {
    struct pad_identity identity;
    struct pad_map map;
};

struct pad_library {               /* Start from { 0 }. */
    const struct saved_pad *saved; /* Oldest first. */
    int saved_count;
    const struct database_line *database;
};

/* A later line wins. Blank lines, comments and other platforms' lines are skipped. `source` names
 * the line's origin in reports, and must outlive the library. */
bool pad_library_add_line(struct pad_library *library, struct arena *arena, const char *text,
                          const char *source, int number, struct error *err);

/* A mapping wizard learns one player's map, a press for each role in turn. */

struct mapping_wizard { /* Start from { .player = N }. */
    int player;
    enum pad_role role; /* The one to press now, or ROLE_COUNT when all are done. */
    struct pad_map map;
};

/* Roles after ROLE_BOMB are skipped by pressing fire. False if the input has a role already. */
bool mapping_wizard_feed(struct mapping_wizard *wizard, struct pad_input input);
const struct pad_input *mapping_wizard_answer(const struct mapping_wizard *wizard,
                                              enum pad_role role); /* Or NULL. */

/* Switches from the pins of a Raspberry Pi's header to ground. A pin's number is its place on the
 * header, which unlike its GPIO number is the same on every model. */

enum { GPIO_PIN_DEFAULT, GPIO_PIN_MAX = 40, GPIO_PIN_OFF };
enum { GPIO_SWITCH_COUNT = PLAYER_MAX * BUTTON_COUNT + COIN_KEY_COUNT + 1 };

struct gpio_config { /* { 0 } is off. */
    bool is_on;
    int pins[GPIO_SWITCH_COUNT]; /* Each player's buttons in bit order, the coins, and service. */
};

bool gpio_pin_takes_a_switch(int pin);

struct gpio_report {
    bool is_on;
    const char *path, *label; /* Of the header's chip; empty if none was found. */
    int pin_count;
    struct gpio_switch_report {
        const char *name;
        int pin, line;
        bool is_closed;
    } switches[GPIO_SWITCH_COUNT]; /* Those that can be read. */
    int switch_count;
    const char *problems[GPIO_SWITCH_COUNT]; /* Each reads "cause; fix". */
    int problem_count;
};

/* Leaves nothing open. If the config is off, it finds the header and touches no pin. */
struct gpio_report gpio_probe(struct arena *arena, const struct gpio_config *config);

/* The machine's GPIO header, and its evdev keyboards, pads and power buttons, with hotplug. */

struct inputs;

/* Fails, suggesting a fix, unless there is a readable device to play with. */
struct inputs *inputs_open(const struct gpio_config *gpio, struct error *err);
/* For a kiosk, which may start with nothing plugged in. Grabs keyboards, to disable SysRq. */
struct inputs *inputs_open_unattended(const struct gpio_config *gpio);
/* For a window, which has its own keyboard. NULL if there is neither evdev nor a header to read. */
struct inputs *inputs_open_pads(const struct gpio_config *gpio);
/* The next problem with the header, or NULL. Valid until inputs_close. Accepts NULL. */
const char *inputs_take_message(struct inputs *inputs);
struct gpio_report inputs_gpio_report(const struct inputs *inputs); /* As it was opened. */
/* Remaps every pad. The library, or NULL for none, must stay valid until the next call. */
void inputs_use_library(struct inputs *inputs, const struct pad_library *library);
int inputs_fd(const struct inputs *inputs); /* Readable when inputs_read has work. */
void inputs_read(struct inputs *inputs, struct keys *keys);
/* Input is ignored while another VT is active. On return every device is resynced, since a program
 * there may have grabbed it. Repeating a call does nothing. */
void inputs_set_away(struct inputs *inputs, struct keys *keys, bool is_away);
/* The seat manager has taken the devices back. They are reopened by the next return. */
void inputs_revoke(struct inputs *inputs, struct keys *keys);
/* For when the console's own keyboard is not muted. Each is grabbed once its keys are up. */
void inputs_grab_keyboards(struct inputs *inputs, bool is_wanted);

struct input_coverage {
    bool can_play;            /* Going by what the devices claim. */
    bool has_denied_keyboard; /* One is there, and this user may not read it. */
    bool has_used_device;     /* One that is still plugged in has been pressed or moved. */
};

struct input_coverage inputs_coverage(const struct inputs *inputs);
void inputs_close(struct inputs *inputs); /* Accepts NULL. */

/* Raw buttons and axes, regardless of mapping, for the mapping wizard and input tests. */

enum { ACTIVE_INPUT_MAX = 16 };

struct device_state {
    const char *name, *port; /* Valid until the next inputs_read. The name is unsanitized. */
    bool is_pad;             /* It has been used as one. Many devices only claim to be. */
    bool is_keyboard;        /* A whole one. */
    bool is_unknown;         /* A pad whose map is only a guess, or is not enough to play with. */
    bool seats[SEAT_COUNT];
    struct pad_input active[ACTIVE_INPUT_MAX]; /* Keys that are down, then axes away from rest. */
    int active_count;
};

/* False if there is no device at that source, which is in 0..KEY_SOURCE_MAX-1. Accepts NULL. */
bool inputs_state(const struct inputs *inputs, int source, struct device_state *state);
/* The input that last took an idle pad out of rest, however briefly. False if there has been none
 * since the last call. */
bool inputs_take_press(struct inputs *inputs, int source, struct pad_input *press);
/* Takes the axes' positions as their rest. */
void inputs_calibrate_rest(struct inputs *inputs, int source);
/* The wizard's map, plus the bindings worth keeping from the pad's current or standard map. */
struct saved_pad inputs_apply_wizard(const struct inputs *inputs, int source,
                                     const struct mapping_wizard *wizard);

/* A probe describes every /dev/input/event node. It grabs none, and leaves none open. */

#define INPUT_PERMISSION_FIX "run 'sudo usermod -aG input $USER' and log in again"

struct input_report { /* No string is NULL or holds a control character. */
    const char *path, *name;
    /* "keyboard", "gamepad", "joystick", "buttons", "remote", "power button", "motion sensor",
     * "other", or "unknown" for a node that cannot be opened. */
    const char *kind;
    bool is_used;
    bool is_denied;      /* This user may not open it. */
    const char *problem; /* Why it is not used, or may work badly; or empty. */
    const char *fix;     /* Empty if nothing needs doing. */
    const char *mapping; /* Where a pad's map comes from; or empty. */
    struct pad_identity identity;
};

struct input_probe {
    struct input_report *reports; /* By node number. */
    int count;
};

/* The library is store_pad_library's, or NULL. */
struct input_probe inputs_probe(struct arena *arena, const struct pad_library *library);

#endif
