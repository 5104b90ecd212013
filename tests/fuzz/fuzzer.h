/* What the targets share. Each is one function, which aborts when a promise is broken. */
#pragma once

#include <jansson.h>

#include "same.h"
#include "speech/voice.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A terminated copy with no room to spare, so that the sanitizer sees a read past its end. */
static inline char *text_of(const uint8_t *data, size_t size) {
    const uint8_t *end = memchr(data, 0, size);
    size_t length = end ? (size_t)(end - data) : size;
    char *text = calloc(length + 1, 1);
    CHECK(text);
    return memcpy(text, data, length);
}

static inline bool is_utf8(const char *text) {
    json_t *string = json_string(text);
    bool valid = string != NULL;
    json_decref(string);
    return valid;
}

static inline Voice english_voice(void) {
    static json_t *catalogue;
    if (!catalogue) {
        chess_init();
        catalogue = english_catalogue();
    }
    return (Voice){.catalogue = catalogue, .listener = LISTENER_BOTH};
}

/* Takes over an error, which must have words and be fit to send. */
static inline void check_error(json_t *error) {
    char *written = json_dumps(error, 0);
    CHECK(written && json_string_length(json_object_get(error, "text")) > 0);
    free(written);
    json_decref(error);
}
