/* A QEMU plugin that counts a program's instructions, and prints the total as cachegrind does.
 * Debian ships no qemu-plugin.h, so the few calls that it needs are declared here. */
#include <inttypes.h>
#include <stdio.h>

struct block;
typedef void translation_callback(uint64_t plugin, struct block *block);
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t plugin, translation_callback *callback);
void qemu_plugin_register_vcpu_tb_exec_cb(struct block *block, void (*callback)(unsigned, void *),
                                          int flags, void *user);
void qemu_plugin_register_atexit_cb(uint64_t plugin, void (*callback)(uint64_t, void *),
                                    void *user);
size_t qemu_plugin_tb_n_insns(const struct block *block);
int qemu_plugin_install(uint64_t plugin, const void *info, int argc, char **argv);

int qemu_plugin_version = 1; /* QEMU 6 to 8. */

static uint64_t total;

static void on_run(unsigned core, void *length)
{
    (void)core;
    total += (uintptr_t)length;
}

static void on_translate(uint64_t plugin, struct block *block)
{
    (void)plugin;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): a callback gets only a pointer. */
    qemu_plugin_register_vcpu_tb_exec_cb(block, on_run, 0, (void *)qemu_plugin_tb_n_insns(block));
}

static void on_exit_of_program(uint64_t plugin, void *user)
{
    (void)plugin, (void)user;
    fprintf(stderr, "I refs: %" PRIu64 "\n", total);
}

int qemu_plugin_install(uint64_t plugin, const void *info, int argc, char **argv)
{
    (void)info, (void)argc, (void)argv;
    qemu_plugin_register_vcpu_tb_trans_cb(plugin, on_translate);
    qemu_plugin_register_atexit_cb(plugin, on_exit_of_program, NULL);
    return 0;
}
