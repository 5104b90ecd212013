/* All that JavaScript can call. exports.txt lists it, and a test holds the module to that list. */
#include <malloc.h>

#include "protocol/protocol.h"

__attribute__((import_module("host"), import_name("now"))) double host_now(void);

Engine *earshot_create(void) {
#ifdef EARSHOT_PLAY_ONLY
    return engine_create_for_play(host_now);
#else
    return engine_create(host_now);
#endif
}

char *earshot_request(Engine *engine, size_t length) {
    return engine_request(engine, length);
}

char *earshot_input(Engine *engine, size_t length) {
    return engine_input(engine, length);
}

size_t earshot_call(Engine *engine, size_t length) {
    return engine_call(engine, length);
}

const char *earshot_reply(const Engine *engine) {
    return engine_reply(engine);
}

size_t earshot_memory_in_use(void) {
    return (size_t)mallinfo().uordblks;
}
