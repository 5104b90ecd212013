#include "chess/typing.h"

#include <string.h>

typedef struct {
    uint16_t first;
    uint16_t last;
    char plain;
} Lookalike;

static const Lookalike LOOKALIKES[] = {
    {0x0009, 0x000D, ' '}, {0x0085, 0x0085, ' '}, {0x00A0, 0x00A0, ' '},  {0x00AB, 0x00AB, '"'},
    {0x00AD, 0x00AD, 0},   {0x00BB, 0x00BB, '"'}, {0x00D7, 0x00D7, 'x'},  {0x2000, 0x200A, ' '},
    {0x200B, 0x200F, 0},   {0x2010, 0x2015, '-'}, {0x2018, 0x201B, '\''}, {0x201C, 0x201F, '"'},
    {0x2020, 0x2021, '+'}, {0x2026, 0x2026, '.'}, {0x2028, 0x2029, ' '},  {0x202A, 0x202E, 0},
    {0x202F, 0x202F, ' '}, {0x2060, 0x2069, 0},   {0x2192, 0x2192, '-'},  {0x2212, 0x2212, '-'},
    {0x3000, 0x3000, ' '}, {0xFE0E, 0xFE0F, 0},   {0xFEFF, 0xFEFF, 0},
};

uint32_t next_character(const char **text) {
    uint32_t lead = (unsigned char)*(*text)++;
    if (lead < 0x80) {
        return lead;
    }
    if (lead < 0xC2 || lead > 0xF4) {
        return 0xFFFD;
    }
    int following = 1 + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t character = lead & 0x3FU >> following;
    for (; following > 0; following--) {
        uint32_t byte = (unsigned char)**text;
        if ((byte & 0xC0) != 0x80) {
            return 0xFFFD;
        }
        character = character << 6 | (byte & 0x3F);
        (*text)++;
    }
    return character;
}

uint32_t plain_character(uint32_t character) {
    if (character >= ' ' && character < 0x80) {
        return character;
    }
    if (character >= 0xFF01 && character <= 0xFF5E) {
        return character - 0xFF01 + '!';
    }
    if (is_figurine(character)) {
        return (uint32_t) "KQRBNPkqrbnp"[character - FIRST_FIGURINE];
    }
    for (size_t index = 0; index < sizeof LOOKALIKES / sizeof *LOOKALIKES; index++) {
        if (character >= LOOKALIKES[index].first && character <= LOOKALIKES[index].last) {
            return (uint32_t)LOOKALIKES[index].plain;
        }
    }
    return character;
}

void make_plain(const char *text, char *plain) {
    while (*text) {
        const char *start = text;
        uint32_t character = plain_character(next_character(&text));
        if (character >= 0x80) {
            memmove(plain, start, (size_t)(text - start));
            plain += text - start;
        } else if (character != 0) {
            *plain++ = (char)character;
        }
    }
    *plain = '\0';
}

/* Runs of small letters. Where `distance` is 1, capitals and small letters take turns. */
static const struct {
    uint16_t first;
    uint16_t last;
    uint16_t distance; /* down to the capital */
} SMALL_LETTERS[] = {
    {'a', 'z', 32},     {0x0E0, 0x0F6, 32}, {0x0F8, 0x0FE, 32}, {0x101, 0x12F, 1},
    {0x133, 0x137, 1},  {0x13A, 0x148, 1},  {0x14B, 0x177, 1},  {0x17A, 0x17E, 1},
    {0x219, 0x21B, 1},  {0x3B1, 0x3C1, 32}, {0x3C3, 0x3CB, 32}, {0x430, 0x44F, 32},
    {0x450, 0x45F, 80}, {0x48B, 0x4BF, 1},
};

bool change_case(char *letter, bool to_capital) {
    const char *end = letter;
    uint32_t character = next_character(&end);
    for (size_t index = 0; index < sizeof SMALL_LETTERS / sizeof *SMALL_LETTERS; index++) {
        uint32_t distance = SMALL_LETTERS[index].distance;
        uint32_t small = to_capital ? character : character + distance;
        if (small >= SMALL_LETTERS[index].first && small <= SMALL_LETTERS[index].last &&
            (distance > 1 || (small - SMALL_LETTERS[index].first) % 2 == 0)) {
            character = to_capital ? small - distance : small;
            if (character >= 0x80) {
                *letter++ = (char)(0xC0 | character >> 6);
                character = 0x80 | (character & 0x3F);
            }
            *letter = (char)character;
            return true;
        }
    }
    return false;
}
