/* Drives the engine through its JSON protocol, as the WebAssembly bridge does. */
#pragma once

#include <jansson.h>
#include <string.h>

#include "check.h"
#include "protocol/protocol.h"

static inline double stopped_clock(void) {
    return 0;
}

static inline size_t call_text(Engine *engine, const char *request) {
    size_t length = strlen(request);
    char *buffer = engine_request(engine, length);
    for (size_t index = 0; buffer && index < length; index++) {
        buffer[index] = request[index];
    }
    return engine_call(engine, length);
}

/* The reply as a new reference. */
static inline json_t *call(Engine *engine, const char *request) {
    size_t length = call_text(engine, request);
    json_t *reply = json_loadb(engine_reply(engine), length, 0, NULL);
    CHECK(json_is_object(reply));
    return reply;
}
