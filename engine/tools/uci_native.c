/* The UCI engine as a POSIX program. */
#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "tools/uci/uci.h"

static int read_input(char *buffer, int size, bool wait) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    int ready;
    do {
        ready = poll(&input, 1, wait ? -1 : 0);
    } while (ready < 0 && errno == EINTR);
    if (ready == 0) {
        return 0;
    }
    ssize_t count = read(STDIN_FILENO, buffer, (size_t)size);
    return count > 0 ? (int)count : END_OF_INPUT;
}

static void write_output(const char *text, int length) {
    (void)fwrite(text, 1, (size_t)length, stdout);
    (void)fflush(stdout);
}

static double milliseconds(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

int main(void) {
    return uci_run(&(UciHost){read_input, write_output, milliseconds}) ? 0 : 1;
}
