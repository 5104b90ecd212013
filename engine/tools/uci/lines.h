/* Lines and words in, lines out. */
#pragma once

#include <stdint.h>

#include "tools/uci/uci.h"

/* The longest legal game fits ten times over. */
enum { MAX_LINE_BYTES = 1 << 20 };

/* Start from a zeroed struct with `host` set. */
typedef struct {
    const UciHost *host;
    int length;
    int line_length; /* of the line at the front with its line end, or 0 until it is whole */
    bool overflowed;
    bool ended;
    char bytes[MAX_LINE_BYTES + 2];
} Lines;

/* The next line, which stays next until it is dropped. NULL if there is none yet, or no more. */
char *peek_line(Lines *lines, bool wait);
void drop_line(Lines *lines);

/* Cuts the next word off the text. Gives "" at the end. */
char *next_word(char **text);

/* Compares without regard to case. `lower` is in lower case. */
bool is_word(const char *word, const char *lower);

/* Reads a whole number, and says so if the word is none. */
bool read_integer(const UciHost *host, const char *name, const char *word, int64_t *number);

__attribute__((format(printf, 2, 3))) void print_line(const UciHost *host, const char *format, ...);
