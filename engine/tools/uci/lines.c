#include "tools/uci/lines.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "chess/typing.h"

void drop_line(Lines *lines) {
    lines->length -= lines->line_length;
    memmove(lines->bytes, lines->bytes + lines->line_length, (size_t)lines->length);
    lines->line_length = 0;
}

/* Makes the front of the buffer a string if it holds a whole line. */
static void find_line(Lines *lines) {
    int end = 0;
    for (; end < lines->length && lines->bytes[end] != '\n' && lines->bytes[end] != '\r'; end++) {
        lines->bytes[end] = lines->bytes[end] ? lines->bytes[end] : ' ';
    }
    if (end == lines->length) {
        return;
    }
    lines->line_length = end + 1;
    lines->bytes[lines->overflowed ? 0 : end] = '\0';
    lines->overflowed = false;
    make_plain(lines->bytes, lines->bytes);
}

static bool read_more(Lines *lines, bool wait) {
    if (lines->length > MAX_LINE_BYTES) {
        if (!lines->overflowed) {
            print_line(lines->host, "info string A line of over %d bytes was ignored.",
                       MAX_LINE_BYTES);
        }
        lines->overflowed = true;
        lines->length = 0;
    }
    int count =
        lines->host->read(lines->bytes + lines->length, MAX_LINE_BYTES + 1 - lines->length, wait);
    if (count == END_OF_INPUT) {
        lines->ended = true;
        lines->bytes[lines->length++] = '\n';
    } else {
        lines->length += count;
    }
    return count != 0;
}

char *peek_line(Lines *lines, bool wait) {
    while (!lines->line_length) {
        find_line(lines);
        if (!lines->line_length && (lines->ended || !read_more(lines, wait))) {
            return NULL;
        }
    }
    return lines->bytes;
}

char *next_word(char **text) {
    char *word = *text + strspn(*text, " ");
    char *end = word + strcspn(word, " ");
    *text = *end ? end + 1 : end;
    *end = '\0';
    return word;
}

bool is_word(const char *word, const char *lower) {
    while (*lower && to_lower(*word) == *lower) {
        word++;
        lower++;
    }
    return !*lower && (!*word || *word == ' ');
}

bool read_integer(const UciHost *host, const char *name, const char *word, int64_t *number) {
    char *end;
    long long value = strtoll(word, &end, 10);
    if (end == word || *end) {
        print_line(host, "info string %s needs a whole number, not \"%.40s\".", name, word);
        return false;
    }
    *number = value;
    return true;
}

void print_line(const UciHost *host, const char *format, ...) {
    char line[2048];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line - 1, format, arguments);
    va_end(arguments);
    size_t length = strlen(line);
    line[length++] = '\n';
    host->write(line, (int)length);
}
