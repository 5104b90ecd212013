/* The reader's insides: cuts decoded PGN into tokens, and tells moves from prose. */
#pragma once

#include "chess/pgn.h"

enum { NOVELTY = 146 }; /* the glyph that is written N */

typedef enum {
    TOKEN_END,
    TOKEN_TAG, /* only its opening bracket; pgn_scan_tag reads the rest */
    TOKEN_NUMBER,
    TOKEN_WORD, /* perhaps a move */
    TOKEN_NULL_MOVE,
    TOKEN_GLYPH,
    TOKEN_COMMENT,
    TOKEN_UNCLOSED_COMMENT, /* runs up to what looks like the next game */
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_RESULT,
    TOKEN_JUNK,
} TokenKind;

typedef struct {
    TokenKind kind;
    const char *start;
    const char *end;
    int newlines;  /* since the token before */
    int value;     /* a move number, a result, or a glyph's number: 0 for one that says nothing */
    int dots;      /* after a number */
    char word[16]; /* in ASCII */
} Token;

/* pgn_scan.c */

/* Skips white space and escaped lines, and counts the line ends. */
const char *pgn_skip_space(const char *at, int *newlines);
void pgn_scan(const char *at, Token *token);

/* The value of a Result tag. */
PgnResult pgn_result_from(const char *text);

/* Whether the token is "1.", with which White's first move is numbered. */
static inline bool is_first_number(const Token *token) {
    return token->kind == TOKEN_NUMBER && token->value == 1 && token->dots == 1;
}

/* pgn_scan_tags.c */

typedef struct {
    char name[MAX_TAG_NAME_BYTES + 1];
    char value[MAX_TAG_VALUE_BYTES + 1];
    bool too_long;
} TagPair;

bool pgn_is_tag(const char *at);

/* Reads the tag that pgn_is_tag found, and gives its end. */
const char *pgn_scan_tag(const char *at, TagPair *tag);

/* Reads a Variant tag. False if it names a game that is neither ordinary chess nor Chess960. */
bool pgn_read_variant(const char *name, Variant *variant);

/* pgn_words.c */

/* What the first words of a line are. */
typedef struct {
    bool opens_with_move; /* after any number */
    bool is_prose;
} LineSurvey;

LineSurvey pgn_survey_line(const char *at);

/* `mixed_case` remembers whether the game has shown that its capitals mean something. */
MoveMatch pgn_match_move(const Position *position, const char *word, bool *mixed_case);
