/* A fresh folder for a store, and ways to look at what it did there. */
#ifndef WARPWAY_STORE_FIXTURE_H
#define WARPWAY_STORE_FIXTURE_H

#include "support.h"
#include "warpway/platform/store.h"

const char *state_begin(void); /* Makes an empty folder, which the calls below then use. */
const char *state_path(const char *name);
void state_write(const char *name, const char *text);
void state_write_bytes(const char *name, const void *bytes, size_t length);
/* A Raid level of empty space, which a ship that stands still clears. */
void state_write_level(const char *name, const char *object_class);
const char *state_read(const char *name);
int state_file_count(void);
struct store *state_open(void);

const char *sample_text(const char *name); /* From tests/unit/samples. */
const char *source_text(const char *name); /* From the top of the checkout. */

void expect_warning(struct store *store, const char *part); /* Consumes the next warning. */
void close_without_warning(struct store *store);
void save_music_volume(struct store *store, int volume);
int add_points(struct store *store, const char *table, int score);
struct track_record *record_of(const char *track);               /* As saved. */
struct score_table table_of(const char *name, bool is_assisted); /* Likewise. */

/* Runs the writer in a child. After each save it writes an int to report; the last is returned. */
int kill_a_writer_after(int microseconds, void (*write_for_ever)(int report));

#endif
