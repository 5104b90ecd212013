/* A growing string. A failed allocation is remembered, so that callers check once at the end. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Start from a zeroed struct. `bytes` is not terminated, and is NULL until something is added. */
typedef struct {
    char *bytes;
    size_t length;
    size_t capacity;
    bool failed;
} Text;

/* Makes room for `more` bytes after the present ones. */
bool text_reserve(Text *text, size_t more);
void text_add_bytes(Text *text, const char *bytes, size_t length);
void text_add(Text *text, const char *string);
void text_add_number(Text *text, long long number);
void text_free(Text *text);
