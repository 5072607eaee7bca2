/* Runs in the guest. Fails unless it can grab an input device. With a second argument it keeps the
 * grab, and prints a line for each read. */
#include <fcntl.h>
#include <linux/input.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    const int fd = argc > 1 ? open(argv[1], O_RDONLY) : -1;
    if (ioctl(fd, EVIOCGRAB, 1) != 0) {
        perror("grabber");
        return 1;
    }
    dprintf(STDOUT_FILENO, "grabbed\n");
    for (struct input_event event; argc > 2 && read(fd, &event, sizeof event) > 0;)
        dprintf(STDOUT_FILENO, "event\n");
    return 0;
}
