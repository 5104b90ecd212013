/* The UCI engine as a module of its own, so that the page does not carry it. */
#include "tools/uci/uci.h"

#define FROM_HOST(name) __attribute__((import_module("host"), import_name(name)))

FROM_HOST("read") int host_read(char *buffer, int size, bool wait);
FROM_HOST("write") void host_write(const char *text, int length);
FROM_HOST("now") double host_now(void);

bool earshot_uci(void) {
    return uci_run(&(UciHost){host_read, host_write, host_now});
}
