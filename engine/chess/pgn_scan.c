#include "chess/pgn_scan.h"

#include <string.h>

#include "chess/typing.h"

enum { LAST_GLYPH = 255, ELLIPSIS = 0x2026, EM_DASH = 0x2014 };
enum { LARGEST_NUMBER = 100 * 1000 * 1000 };

/* A space in `text` stands for any number of them, or none. */
typedef struct {
    char text[12];
    uint8_t kind;
    uint8_t value;
} Sign;

/* The first that fits is taken, so a sign comes before those that it starts with. */
static const Sign SIGNS[] = {
    {"1 - 0", TOKEN_RESULT, RESULT_WHITE_WINS},
    {"1:0", TOKEN_RESULT, RESULT_WHITE_WINS},
    {"0 - 1", TOKEN_RESULT, RESULT_BLACK_WINS},
    {"0:1", TOKEN_RESULT, RESULT_BLACK_WINS},
    {"1/2 - 1/2", TOKEN_RESULT, RESULT_DRAW},
    {"1/2:1/2", TOKEN_RESULT, RESULT_DRAW},
    {"1/2", TOKEN_RESULT, RESULT_DRAW},
    {"0.5 - 0.5", TOKEN_RESULT, RESULT_DRAW},
    {"½ - ½", TOKEN_RESULT, RESULT_DRAW},
    {"½:½", TOKEN_RESULT, RESULT_DRAW},
    {"½", TOKEN_RESULT, RESULT_DRAW},
    {"*", TOKEN_RESULT, RESULT_UNKNOWN},
    {"0000", TOKEN_NULL_MOVE, 0},
    {"---", TOKEN_JUNK, 0},
    {"--", TOKEN_NULL_MOVE, 0},
    {"(=)", TOKEN_GLYPH, 0},
    {"(!)", TOKEN_GLYPH, 1},
    {"(?)", TOKEN_GLYPH, 2},
    {"(e.p.)", TOKEN_GLYPH, 0},
    {"(ep)", TOKEN_GLYPH, 0},
    {"[#]", TOKEN_GLYPH, 0},
    {"(", TOKEN_OPEN, 0},
    {")", TOKEN_CLOSE, 0},
    {"!!", TOKEN_GLYPH, 3},
    {"??", TOKEN_GLYPH, 4},
    {"!?", TOKEN_GLYPH, 5},
    {"?!", TOKEN_GLYPH, 6},
    {"!", TOKEN_GLYPH, 1},
    {"?", TOKEN_GLYPH, 2},
    {"‼", TOKEN_GLYPH, 3},
    {"⁇", TOKEN_GLYPH, 4},
    {"⁉", TOKEN_GLYPH, 5},
    {"⁈", TOKEN_GLYPH, 6},
    {"+/=", TOKEN_GLYPH, 14},
    {"+=", TOKEN_GLYPH, 14},
    {"⩲", TOKEN_GLYPH, 14},
    {"=/+", TOKEN_GLYPH, 15},
    {"=+", TOKEN_GLYPH, 15},
    {"⩱", TOKEN_GLYPH, 15},
    {"+/-", TOKEN_GLYPH, 16},
    {"±", TOKEN_GLYPH, 16},
    {"-/+", TOKEN_GLYPH, 17},
    {"∓", TOKEN_GLYPH, 17},
    {"+--", TOKEN_GLYPH, 20},
    {"+-", TOKEN_GLYPH, 18},
    {"-+", TOKEN_GLYPH, 19},
    {"=/∞", TOKEN_GLYPH, 44},
    {"=∞", TOKEN_GLYPH, 44},
    {"=", TOKEN_GLYPH, 10},
    {"∞", TOKEN_GLYPH, 13},
    {"~", TOKEN_GLYPH, 13},
    {"□", TOKEN_GLYPH, 7},
    {"⨀", TOKEN_GLYPH, 22},
    {"↑", TOKEN_GLYPH, 36},
    {"⇆", TOKEN_GLYPH, 132},
    {"∆", TOKEN_GLYPH, 140},
    {"⌓", TOKEN_GLYPH, 142},
    {"+", TOKEN_GLYPH, 0},
    {"#", TOKEN_GLYPH, 0},
    {".", TOKEN_GLYPH, 0},
    {",", TOKEN_GLYPH, 0},
    {"\"", TOKEN_GLYPH, 0},
};

/* The plain form of the character at `*at`, which is passed. */
static inline uint32_t take(const char **at) {
    uint8_t byte = (uint8_t) * *at;
    if (byte < 0x80) {
        *at += byte != 0;
        return byte;
    }
    uint32_t character = next_character(at);
    uint32_t plain = plain_character(character);
    if (is_figurine(character)) {
        return (uint32_t)to_upper((char)plain);
    }
    return plain ? plain : ' ';
}

static inline uint32_t peek(const char *at) {
    return take(&at);
}

static inline bool is_alphanumeric(uint32_t character) {
    return (character | 0x20) - 'a' < 26 || character - '0' < 10;
}

static const char *skip_blanks(const char *at) {
    while (peek(at) == ' ') {
        take(&at);
    }
    return at;
}

/* The end of `pattern` if the text starts with it, or NULL. */
static const char *after(const char *at, const char *pattern) {
    while (*pattern) {
        uint32_t wanted = next_character(&pattern);
        if (wanted == ' ') {
            at = skip_blanks(at);
        } else if (take(&at) != wanted) {
            return NULL;
        }
    }
    return at;
}

const char *pgn_skip_space(const char *at, int *newlines) {
    *newlines = 0;
    for (;;) {
        at = skip_blanks(at);
        if (*at == '\n') {
            ++*newlines;
            at++;
        } else if (*at == '%' && at[-1] == '\n') {
            at += strcspn(at, "\n");
            at += *at == '\n';
        } else {
            return at;
        }
    }
}

static bool starts_game(const char *line) {
    line = skip_blanks(line);
    return pgn_is_tag(line) || (after(line, "1.") && !after(line, "1. ."));
}

/* A comment may quote the start of a game. But if another comment opens after that, or the text
 * ends, then the closing brace was forgotten and the game is a real one. */
static void scan_comment(Token *token) {
    const char *next_game = NULL;
    const char *at = token->start + 1;
    for (; *at && *at != '}' && !(*at == '{' && next_game); at++) {
        if (*at == '\n' && !next_game && starts_game(at + 1)) {
            next_game = at;
        }
    }
    if (*at == '}') {
        token->kind = TOKEN_COMMENT;
        token->end = at + 1;
    } else {
        token->kind = TOKEN_UNCLOSED_COMMENT;
        token->end = next_game ? next_game : at;
        while (token->end[-1] == '\n' || token->end[-1] == ' ') {
            token->end--;
        }
    }
}

static const char *scan_digits(const char *at, int *value) {
    for (*value = 0; peek(at) - '0' < 10;) {
        int digit = (int)take(&at) - '0';
        *value = *value < LARGEST_NUMBER ? *value * 10 + digit : *value;
    }
    return at;
}

static void scan_number(Token *token) {
    token->kind = TOKEN_NUMBER;
    token->end = scan_digits(token->start, &token->value);
    token->dots = 0;
    for (const char *at; peek(at = skip_blanks(token->end)) == '.'; token->end = at) {
        token->dots += next_character(&at) == ELLIPSIS ? 3 : 1;
    }
}

static void scan_junk(Token *token) {
    token->kind = TOKEN_JUNK;
    token->end = token->start;
    do {
        take(&token->end);
    } while (peek(token->end) != ' ' && !strchr("\n{()[;", *token->end));
}

static bool scan_sign(Token *token) {
    uint32_t first = peek(token->start);
    for (const Sign *sign = SIGNS; sign < SIGNS + sizeof SIGNS / sizeof *SIGNS; sign++) {
        bool may_fit = first >= 0x80 || first == (uint8_t)sign->text[0];
        const char *end = may_fit ? after(token->start, sign->text) : NULL;
        if (end) {
            token->kind = sign->kind;
            token->value = sign->value;
            token->end = end;
            return true;
        }
    }
    return false;
}

PgnResult pgn_result_from(const char *text) {
    Token token = {.start = skip_blanks(text)};
    return scan_sign(&token) && token.kind == TOKEN_RESULT ? (PgnResult)token.value
                                                           : RESULT_UNKNOWN;
}

/* Takes the "(Q)" of "e8(Q)" and gives its letter, or else takes nothing and gives 0. */
static char take_bracketed_piece(const char **text) {
    const char *at = *text + (**text == '=');
    uint32_t piece = take(&at) == '(' ? take(&at) : 0;
    if (piece == 0 || piece >= 0x80 || !strchr("QRBN", (int)piece) || take(&at) != ')') {
        return 0;
    }
    *text = at;
    return (char)piece;
}

static bool is_invisible(const char *at) {
    return *at != ' ' && plain_character(next_character(&at)) == 0;
}

static bool is_joiner(uint32_t character) {
    return character == '-' || character == '=' || character == ':' || character == '/';
}

/* Some words are not moves, but say something of the move before. */
static void classify_short_word(Token *token) {
    if (strcmp(token->word, "Z0") == 0 || strcmp(token->word, "z0") == 0) {
        token->kind = TOKEN_NULL_MOVE;
    } else if (strcmp(token->word, "ep") == 0) {
        token->kind = TOKEN_GLYPH;
    } else if (*token->start == 'N' && !token->word[1]) {
        token->kind = TOKEN_GLYPH;
        token->value = NOVELTY;
    }
}

static void scan_word(Token *token) {
    const char *at = token->start;
    size_t length = 0;
    for (;;) {
        const char *next = at;
        uint32_t character = take(&next);
        if (character == ' ' && is_invisible(at)) {
            at = next; /* such as the mark that keeps a figurine from being drawn as an emoji */
            continue;
        }
        if (character == 'e' && *next == '.' && next[1] == 'p') {
            break;
        }
        if (!is_alphanumeric(character) && !(is_joiner(character) && is_alphanumeric(peek(next)))) {
            break;
        }
        if (length == sizeof token->word - 2) {
            scan_junk(token);
            return;
        }
        token->word[length++] = (char)character;
        at = next;
    }
    token->word[length] = length > 0 ? take_bracketed_piece(&at) : '\0';
    token->word[length + 1] = '\0';
    token->kind = TOKEN_WORD;
    token->end = at;
    if (length == 0) { /* "e.p." */
        token->kind = TOKEN_GLYPH;
        token->end = after(at, "e.p");
    } else if (length < 2 || (length == 2 && (token->word[1] == '0' || token->word[1] == 'p'))) {
        classify_short_word(token);
    }
}

static void scan_from_digit(Token *token) {
    const char *at = token->start;
    bool is_plain_number = *at != '0' && is_digit(*at) && (at[1] == '.' || is_digit(at[1]));
    if (!is_plain_number && scan_sign(token)) {
        return;
    }
    if (peek(at) == '0' && at[1] != '.' && !(at[1] > '0' && at[1] <= '9')) {
        scan_word(token); /* castling */
    } else {
        scan_number(token);
    }
}

static void scan_other(Token *token) {
    const char *at = token->start;
    const char *command_end = *at == '[' && at[1] == '%' ? at + 1 + strcspn(at + 1, "[]\n") : at;
    if (pgn_is_tag(at)) {
        token->kind = TOKEN_TAG;
        token->end = at + 1;
    } else if (command_end > at && *command_end == ']') {
        token->kind = TOKEN_COMMENT;
        token->end = command_end + 1;
    } else if (*at == '$' && is_digit(at[1])) {
        token->kind = TOKEN_GLYPH;
        token->end = scan_digits(at + 1, &token->value);
        token->value = token->value > LAST_GLYPH ? 0 : token->value;
    } else if (!scan_sign(token)) {
        scan_junk(token);
        /* What a word processor makes of two hyphens. */
        if (next_character(&at) == EM_DASH && at == token->end) {
            token->kind = TOKEN_NULL_MOVE;
        }
    }
}

void pgn_scan(const char *at, Token *token) {
    at = pgn_skip_space(at, &token->newlines);
    token->start = token->end = at;
    token->value = 0;
    uint32_t first = peek(at);
    if (first - '0' < 10) {
        scan_from_digit(token);
    } else if (is_alphanumeric(first)) {
        scan_word(token);
    } else if (*at == '{') {
        scan_comment(token);
    } else if (*at == ';') {
        token->kind = TOKEN_COMMENT;
        token->end = at + strcspn(at, "\n");
    } else if (*at) {
        scan_other(token);
    } else {
        token->kind = TOKEN_END;
    }
}
