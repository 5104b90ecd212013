#include "chess/move_text.h"

#include <string.h>

#include "chess/notation.h"
#include "chess/typing.h"

/* The letters and digits that matter: "Ne2xd4+" is "Ne2d4". */
typedef struct {
    char letters[12];
    int length;
    bool captures;
    const char *piece_letters;
} Core;

Piece piece_in_letters(const char *letters, char letter) {
    const char *found = letters && letter ? strchr(letters, to_upper(letter)) : NULL;
    return found ? (Piece)(found - letters) : piece_from_letter(letter);
}

static bool is_file(char letter) {
    return to_lower(letter) >= 'a' && to_lower(letter) <= 'h';
}

static bool is_rank(char letter) {
    return letter >= '1' && letter <= '8';
}

static const char *skip_move_number(const char *text) {
    const char *start = text + strspn(text, " ");
    const char *end = start + strspn(start, "0123456789");
    return *start != '0' && *end == '.' ? end : text;
}

static bool find_core(const char *text, Core *core) {
    text = skip_move_number(text);
    while (*text) {
        uint32_t typed = next_character(&text);
        uint32_t character = plain_character(typed);
        if (is_figurine(typed)) {
            character = (uint32_t)to_upper((char)character);
        }
        if (character == 'x' || character == 'X' || character == ':') {
            core->captures = true;
        } else if (character >= 0x80 || core->length == (int)sizeof core->letters - 1) {
            return false;
        } else if (!strchr(" -+#!?=()/.,'\"", (int)character)) {
            core->letters[core->length++] = (char)character;
        }
    }
    const char *end = core->letters + core->length;
    if (core->length > 3 && to_lower(end[-2]) == 'e' && to_lower(end[-1]) == 'p') {
        core->length -= 2;
        core->captures = true;
    }
    return true;
}

static Wing read_wing(const Core *core) {
    if ((int)strspn(core->letters, "oO0") != core->length) {
        return NO_WING;
    }
    if (core->length == 2) {
        return KINGSIDE;
    }
    return core->length == 3 ? QUEENSIDE : NO_WING;
}

/* Takes the destination and any promotion off the end, and leaves what names the piece. */
static bool read_destination(Core *core, MovePattern *pattern) {
    if (core->length > 2 && !is_digit(core->letters[core->length - 1])) {
        pattern->promotion = piece_in_letters(core->piece_letters, core->letters[--core->length]);
        if (pattern->promotion == NO_PIECE) {
            return false;
        }
    }
    if (core->length < 2) {
        return false;
    }
    core->letters[core->length] = '\0';
    core->length -= 2;
    pattern->to = square_from_name(core->letters + core->length);
    core->letters[core->length] = '\0';
    return pattern->to != NO_SQUARE;
}

/* Reads an optional file and an optional rank, which must be all that is left. */
static bool read_origins(const char *text, MovePattern *pattern) {
    pattern->origins = ALL_SQUARES;
    if (is_file(*text)) {
        pattern->origins &= file_set(to_lower(*text++) - 'a');
    }
    if (is_rank(*text)) {
        pattern->origins &= rank_set(*text++ - '1');
    }
    return *text == '\0';
}

static bool read_with_letter(const Core *core, MovePattern *pattern) {
    pattern->piece = piece_in_letters(core->piece_letters, core->letters[0]);
    return pattern->piece != NO_PIECE && read_origins(core->letters + 1, pattern);
}

static bool read_without_letter(const Core *core, MovePattern *pattern) {
    if (is_digit(core->letters[0]) || !read_origins(core->letters, pattern)) {
        return false;
    }
    pattern->piece = several(pattern->origins) ? PAWN : NO_PIECE;
    if (core->length == 0 && !core->captures) {
        pattern->origins = file_set(file_of(pattern->to));
    }
    return true;
}

/* Orders the readings of a text that starts with a letter such as B, by the letter case the player
 * chose. */
static void weigh_readings(const Core *core, bool shouted, MoveText *move) {
    MovePattern as_piece = move->first;
    MovePattern as_file = move->second;
    bool two_squares = as_file.piece == NO_PIECE;
    int sideways = file_of(as_file.to) - (to_lower(core->letters[0]) - 'a');
    if (!two_squares && sideways != 1 && sideways != -1) {
        return;
    }
    move->rule = READING_FALLBACK;
    if (shouted && !two_squares) {
        move->rule = READING_EITHER;
    } else if (shouted || !is_upper(core->letters[0])) {
        move->first = as_file;
        move->second = as_piece;
        /* An illegal "b1c3" must not move a bishop from E1. */
        move->rule = two_squares && !shouted ? READING_FALLBACK_IF_NEEDED : READING_FALLBACK;
    }
}

bool move_text_read(const char *text, MoveText *move) {
    return move_text_read_in(NULL, text, move);
}

bool move_text_read_in(const char *letters, const char *text, MoveText *move) {
    Core core = {.piece_letters = letters};
    if (!find_core(text, &core)) {
        return false;
    }
    MovePattern pattern = BLANK_PATTERN;
    pattern.wing = read_wing(&core);
    pattern.castles = pattern.wing != NO_WING;
    *move = (MoveText){pattern, pattern, READING_SINGLE};
    if (pattern.castles) {
        return true;
    }
    bool shouted = is_upper(core.letters[0]) && !strpbrk(core.letters, "abcdefgh");
    if (!read_destination(&core, &pattern)) {
        return false;
    }
    move->first = move->second = pattern;
    if (!read_with_letter(&core, &move->first)) {
        return read_without_letter(&core, &move->first);
    }
    if (read_without_letter(&core, &move->second)) {
        weigh_readings(&core, shouted, move);
    }
    return true;
}
