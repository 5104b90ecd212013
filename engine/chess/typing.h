/* Undoes what keyboards, word processors and web pages do to chess text. */
#pragma once

#include "chess/types.h"

/* Reads one UTF-8 character and moves on. A stray byte reads as U+FFFD. */
uint32_t next_character(const char **text);

/* The ASCII character meant by a typographic dash, quote or space, a full-width letter or a
 * figurine; 0 for an invisible one; any other character as it is. */
uint32_t plain_character(uint32_t character);

/* Copies text with every character made plain. `plain` needs as many bytes, and may be `text`. */
void make_plain(const char *text, char *plain);

/* Changes one whole UTF-8 letter of the Latin, Greek or Cyrillic script in place. False if it had
 * that case already, or has none. */
bool change_case(char *letter, bool to_capital);

enum { FIRST_FIGURINE = 0x2654 };

/* A white one is made plain as a capital and a black one as a small letter, as in FEN. */
static inline bool is_figurine(uint32_t character) {
    return character >= FIRST_FIGURINE && character < FIRST_FIGURINE + 2 * PIECE_COUNT;
}

static inline bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static inline bool is_upper(char character) {
    return character >= 'A' && character <= 'Z';
}

static inline char to_lower(char character) {
    return is_upper(character) ? (char)(character + ('a' - 'A')) : character;
}

static inline char to_upper(char character) {
    return character >= 'a' && character <= 'z' ? (char)(character - ('a' - 'A')) : character;
}

static inline bool is_letter_or_digit(char character) {
    return is_upper(to_upper(character)) || is_digit(character);
}
