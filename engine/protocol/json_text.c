#include "protocol/json_text.h"

#include <errno.h>

json_t *read_json(const char *bytes, size_t length, size_t flags, bool *out_of_memory) {
    errno = 0;
    json_t *value = json_loadb(bytes, length, flags | JSON_DECODE_INT_AS_REAL, NULL);
    *out_of_memory = !value && errno == ENOMEM;
    return value;
}

/* Jansson overlooks a failure while it writes a key, so the text remembers it instead. */
static int add_to_text(const char *bytes, size_t length, void *text) {
    text_add_bytes(text, bytes, length);
    return 0;
}

bool write_json(Text *text, json_t *value) {
    bool written = json_dump_callback(value, add_to_text, text, JSON_COMPACT) == 0;
    json_decref(value);
    return written && !text->failed;
}
