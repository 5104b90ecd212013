/* What a word of PGN means: which move, or whether it is a move at all. */
#include <string.h>

#include "chess/pgn_scan.h"
#include "chess/typing.h"

/* Loosely, so that a misspelt move counts too. */
static bool looks_like_move(const Token *token) {
    if (token->kind != TOKEN_WORD) {
        return token->kind == TOKEN_NULL_MOVE;
    }
    const char *word = token->word;
    MoveText text;
    return (!is_digit(word[0]) && strpbrk(word, "123456789")) || move_text_read(word, &text);
}

LineSurvey pgn_survey_line(const char *at) {
    /* Comments end the survey too: with both bounds, no text is looked at more than a few times. */
    enum { MOST_TOKENS = 24 };
    int moves = 0;
    int numbers = 0;
    int others = 0;
    LineSurvey survey = {0};
    Token token = {.kind = TOKEN_JUNK, .end = at};
    for (int count = 0; count < MOST_TOKENS && token.kind != TOKEN_RESULT; count++) {
        int newlines;
        at = pgn_skip_space(token.end, &newlines);
        if ((newlines > 0 && moves + others > 0) || strchr("{;", *at) || pgn_is_tag(at)) {
            break;
        }
        pgn_scan(at, &token);
        if (looks_like_move(&token)) {
            survey.opens_with_move |= moves + others == 0;
            moves++;
        } else {
            numbers += token.kind == TOKEN_NUMBER && token.dots > 0;
            others += token.kind == TOKEN_WORD || token.kind == TOKEN_JUNK;
        }
    }
    survey.is_prose = token.kind != TOKEN_RESULT && others > 0 && others >= moves + numbers;
    return survey;
}

static bool has_small_file(const char *word) {
    while (*word && (*word < 'a' || *word > 'h')) {
        word++;
    }
    return *word;
}

/* A file is read more strictly than a player's typing: nobody is there to hear a wrong guess. */
MoveMatch pgn_match_move(const Position *position, const char *word, bool *mixed_case) {
    bool has_capital = is_upper(word[0]) && has_small_file(word);
    MoveText text;
    /* "Cxd4" is a Spanish or French knight's move, not the C pawn's. */
    if ((has_capital && word[0] <= 'H' && word[0] != 'B') || !move_text_read(word, &text)) {
        return unreadable_match();
    }
    *mixed_case |= has_capital;
    if (*mixed_case && text.rule != READING_EITHER) {
        text.rule = READING_SINGLE;
    }
    return match_move_text(position, &text);
}
