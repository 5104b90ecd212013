#include "chess/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool text_reserve(Text *text, size_t more) {
    size_t needed = text->length + more;
    if (!text->failed && (needed > text->capacity || !text->bytes)) {
        size_t capacity = needed + needed / 2 + 128;
        char *bytes = realloc(text->bytes, capacity);
        text->failed = !bytes;
        if (bytes) {
            text->bytes = bytes;
            text->capacity = capacity;
        }
    }
    return !text->failed;
}

void text_add_bytes(Text *text, const char *bytes, size_t length) {
    if (text_reserve(text, length)) {
        memcpy(text->bytes + text->length, bytes, length);
        text->length += length;
    }
}

void text_add(Text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

void text_add_number(Text *text, long long number) {
    char digits[24];
    (void)snprintf(digits, sizeof digits, "%lld", number);
    text_add(text, digits);
}

void text_free(Text *text) {
    free(text->bytes);
    *text = (Text){0};
}
