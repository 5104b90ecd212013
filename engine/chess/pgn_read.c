/* Finds the games in a text, amid whatever prose surrounds them. */
#include <string.h>

#include "chess/pgn_reader.h"
#include "chess/typing.h"

PgnFault pgn_fault_at(PgnReader *reader, PgnFaultKind kind, const char *place, const char *text,
                      const char *text_end) {
    PgnFault fault = {.kind = kind,
                      .place = place,
                      .in_variation = reader->depth > 0,
                      .position = *current_position(reader),
                      .match = unreadable_match()};
    const char *end = text;
    while (end != text_end && *end && *end != '\n' && end - text + 4 < (int)sizeof fault.found) {
        next_character(&end);
    }
    memcpy(fault.found, text, (size_t)(end - text));
    return fault;
}

static void read_once(PgnReader *reader, const char *source, bool tries_chess960, PgnGame *game) {
    pgn_clear(game);
    /* Clearing all the lines would take longer than reading a short game. */
    memset(reader, 0, offsetof(PgnReader, lines) + sizeof(OpenLine));
    reader->game = game;
    reader->tries_chess960 = tries_chess960;
    reader->numbering_known = true;
    reader->lines[0].positions[0] = game->start;
    game->source = source;
    const char *movetext = pgn_is_tag(source) ? pgn_read_tags(reader, source) : source;
    game->source_end = pgn_read_movetext(reader, movetext);
}

/* A game that stops for want of a castling right that its FEN gave may be Chess960 without a tag.
 */
static void read_game(PgnReader *reader, const char *source, PgnGame *game) {
    read_once(reader, source, false, game);
    if (game->error.kind == PGN_BAD_MOVE && game->fen.dropped_castling &&
        game->error.match.obstacle.kind == OBSTACLE_CASTLING_RIGHT && !pgn_out_of_memory(game)) {
        read_once(reader, source, true, game);
        if (game->error.kind != PGN_SOUND && !pgn_out_of_memory(game)) {
            read_once(reader, source, false, game);
        }
    }
}

void pgn_read_at(const char *source, PgnGame *game) {
    PgnReader reader;
    read_game(&reader, source, game);
}

/* Prose can quote moves. Those count as a game if they end with a result, or read well enough. */
static bool is_real_game(const PgnReader *reader, bool starts_line, bool is_first) {
    enum { MOST_QUOTED_PLIES = 8 };
    const PgnFault *error = &reader->game->error;
    int plies = reader->lines[0].plies;
    bool is_alone = is_first && reader->token.kind == TOKEN_END;
    if (reader->has_result || plies > MOST_QUOTED_PLIES || (is_alone && plies > 1)) {
        return true;
    }
    bool turns_to_prose = error->kind == PGN_BAD_MOVE && !strpbrk(error->found, "123456789");
    return starts_line && (is_alone || (plies > 0 && !turns_to_prose));
}

static bool opens_movetext(const Token *token, bool starts_line) {
    MoveText move;
    bool may_open = token->kind == TOKEN_WORD
                        ? starts_line && move_text_read(token->word, &move)
                        : is_first_number(token) || (starts_line && token->kind == TOKEN_NUMBER);
    if (!may_open) {
        return false;
    }
    LineSurvey survey = pgn_survey_line(token->start);
    return survey.opens_with_move && !survey.is_prose;
}

/* In the middle of a line, a tag may be one that prose only mentions. Passes it if so. */
static bool opens_tags(Token *token, bool starts_line) {
    if (token->kind != TOKEN_TAG || starts_line) {
        return token->kind == TOKEN_TAG;
    }
    TagPair tag;
    int newlines;
    token->end = pgn_scan_tag(token->start, &tag);
    return *pgn_skip_space(token->end, &newlines) == '[';
}

bool pgn_read_next(const char **at, bool is_first, PgnGame *game) {
    PgnReader reader;
    Token token = {.end = *at};
    const char *introduction = NULL; /* comments that may belong to a game with no tags */
    for (bool starts_line = true; *token.end;) {
        int newlines;
        const char *next = pgn_skip_space(token.end, &newlines);
        starts_line |= newlines > 0;
        /* A brace in the middle of prose opens nothing. */
        if (*next == '{' && !starts_line) {
            token.end = next + 1;
            continue;
        }
        pgn_scan(next, &token);
        if (token.kind == TOKEN_COMMENT && starts_line) {
            introduction = introduction || *next != '{' ? introduction : next;
            continue;
        }
        bool has_tags = opens_tags(&token, starts_line);
        if (has_tags || opens_movetext(&token, starts_line)) {
            read_game(&reader, introduction && !has_tags ? introduction : token.start, game);
            token.end = game->source_end;
            if (has_tags || pgn_out_of_memory(game) ||
                is_real_game(&reader, starts_line, is_first)) {
                *at = token.end;
                return true;
            }
        }
        starts_line = false;
        introduction = NULL;
    }
    *at = token.end;
    return false;
}
