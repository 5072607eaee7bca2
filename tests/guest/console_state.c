/* Runs in the guest. Prints the three modes of a virtual terminal that outlive a program. */
#include <fcntl.h>
#include <linux/kd.h>
#include <linux/vt.h>
#include <stdio.h>
#include <sys/ioctl.h>

int main(int argc, char **argv)
{
    const int fd = argc == 2 ? open(argv[1], O_RDONLY | O_NOCTTY) : -1;
    int screen = 0, keyboard = 0;
    struct vt_mode switching;
    if (ioctl(fd, KDGETMODE, &screen) != 0 || ioctl(fd, KDGKBMODE, &keyboard) != 0 ||
        ioctl(fd, VT_GETMODE, &switching) != 0) {
        perror("console_state");
        return 1;
    }
    printf("%s, keyboard %s, %s switching\n", screen == KD_TEXT ? "text" : "graphics",
           keyboard == K_UNICODE ? "on"
           : keyboard == K_OFF   ? "off"
                                 : "in another mode",
           switching.mode == VT_AUTO ? "automatic" : "negotiated");
    return 0;
}
