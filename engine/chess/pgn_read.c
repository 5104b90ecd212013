/* Finds the games in a text, and replays each with its variations. */
#include <string.h>

#include "chess/pgn_scan.h"
#include "chess/typing.h"

/* The main line, or a variation that is open. */
typedef struct {
    Position positions[2]; /* now, and before the last move; they swap places at every move */
    int plies;             /* in this line */
    int earlier_plies;     /* from the start of the game up to this line */
    int opening_item;
    int early_glyph; /* one that came before the first move, and waits for it */
} Line;

typedef struct {
    PgnGame *game;
    Token token;
    Token number; /* the last move number, if no move has followed it */
    int depth;
    int dropped_depth; /* open variations whose rest is passed over, above any that are kept */
    bool line_is_dropped;
    bool mixed_case;
    bool has_result;
    bool numbering_known;
    int numbering_shift;   /* the text's move numbers less the positions' */
    const char *paragraph; /* the start of this line, if prose could begin there */
    const char *prose;     /* that was passed over since the last move */
    const char *opening;   /* of the outermost open variation */
    Line lines[MAX_PGN_DEPTH + 1];
} Reader;

static Line *current_line(Reader *reader) {
    return &reader->lines[reader->depth];
}

static Position *current_position(Reader *reader) {
    Line *line = current_line(reader);
    return &line->positions[line->plies & 1];
}

static bool has_failed(const Reader *reader) {
    return reader->game->error.kind != PGN_SOUND;
}

static bool is_skipping(const Reader *reader) {
    return has_failed(reader) || reader->line_is_dropped || reader->dropped_depth > 0;
}

static PgnFault fault_at(Reader *reader, PgnFaultKind kind, const char *place, const char *text,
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

static PgnFault token_fault(Reader *reader, PgnFaultKind kind) {
    return fault_at(reader, kind, reader->token.start, reader->token.start, reader->token.end);
}

static void warn(Reader *reader, PgnFault fault) {
    if (reader->game->warning_count < MAX_PGN_WARNINGS) {
        reader->game->warnings[reader->game->warning_count++] = fault;
    }
}

static void fail(Reader *reader, PgnFault fault) {
    if (!has_failed(reader)) {
        reader->game->error = fault;
    }
}

/* A fault ends the line that it is in. */
static void end_line(Reader *reader, PgnFault fault) {
    if (reader->depth == 0) {
        fail(reader, fault);
    } else {
        warn(reader, fault);
        reader->line_is_dropped = true;
    }
}

static bool add_item(Reader *reader, PgnItem item) {
    if (pgn_item_count(reader->game) >= MAX_PGN_ITEMS) {
        fail(reader, token_fault(reader, PGN_TOO_MANY_ITEMS));
        return false;
    }
    pgn_add_item(reader->game, item);
    return !pgn_out_of_memory(reader->game);
}

/* Tags */

static void apply_tag(Reader *reader, const TagPair *tag, const char *place) {
    if (tag->too_long) {
        fail(reader, fault_at(reader, PGN_TAG_TOO_LONG, place, "", NULL));
    } else if (!pgn_set_tag(reader->game, tag->name, tag->value)) {
        fail(reader, fault_at(reader, PGN_TOO_MANY_TAGS, place, "", NULL));
    }
}

static bool is_tag_named(const TagPair *tag, const char *name) {
    const char *known = pgn_known_tag(tag->name, strlen(tag->name));
    return known && strcmp(known, name) == 0;
}

/* A game can be nothing but tags, and some programs leave blank lines among one game's tags. */
static bool starts_next_game(const PgnGame *game, const TagPair *tag, bool after_gap, int gaps) {
    if (pgn_tag(game, tag->name)) {
        return after_gap || is_tag_named(tag, "Event");
    }
    return after_gap && gaps == 0 && game->tag_count > 1 && is_tag_named(tag, "Event");
}

static void set_up(Reader *reader, const char *variant_place, const char *fen_place) {
    PgnGame *game = reader->game;
    const char *variant = pgn_tag(game, "Variant");
    const char *fen = pgn_tag(game, "FEN");
    Position start;
    if (variant && !pgn_is_standard(variant)) {
        fail(reader, fault_at(reader, PGN_VARIANT, variant_place, variant, NULL));
    } else if (fen && fen_read(fen, &start, &game->fen)) {
        game->start = reader->lines[0].positions[0] = start;
        reader->numbering_known = false;
    } else if (fen && game->fen.fault != FEN_EMPTY) {
        fail(reader, fault_at(reader, PGN_BAD_FEN, fen_place, "", NULL));
    }
}

/* Passes comments and broken tags, if a tag follows them. Gives that tag, or NULL. */
static const char *find_tag(const char *at, int *newlines, const char **broken) {
    enum { MOST_PASSED = 8 };
    Token token = {.end = at};
    *broken = NULL;
    *newlines = 0;
    for (int passed = 0; passed < MOST_PASSED; passed++) {
        pgn_scan(token.end, &token);
        *newlines = token.newlines > *newlines ? token.newlines : *newlines;
        if (token.kind == TOKEN_JUNK && *token.start == '[') {
            *broken = token.start;
            token.end += strcspn(token.end, "\n");
        } else if (token.kind != TOKEN_COMMENT) {
            break;
        }
    }
    return token.kind == TOKEN_TAG ? token.start : NULL;
}

static const char *read_tags(Reader *reader, const char *at) {
    const char *variant_place = at;
    const char *fen_place = at;
    const char *place;
    const char *broken;
    TagPair tag;
    for (int gaps = 0, newlines; (place = find_tag(at, &newlines, &broken)); gaps += newlines > 1) {
        const char *end = pgn_scan_tag(place, &tag);
        if (starts_next_game(reader->game, &tag, newlines > 1, gaps)) {
            break;
        }
        if (broken) {
            warn(reader, fault_at(reader, PGN_STRAY_TEXT, broken, broken, NULL));
        }
        apply_tag(reader, &tag, place);
        variant_place = is_tag_named(&tag, "Variant") ? place : variant_place;
        fen_place = is_tag_named(&tag, "FEN") ? place : fen_place;
        at = end;
    }
    set_up(reader, variant_place, fen_place);
    return at;
}

/* Movetext */

static void warn_of_prose(Reader *reader) {
    if (reader->prose) {
        warn(reader, fault_at(reader, PGN_STRAY_TEXT, reader->prose, reader->prose, NULL));
        reader->prose = NULL;
    }
}

/* A paragraph of prose may follow a game that has no result. Anything else is a bad move. */
static void read_unreadable(Reader *reader) {
    LineSurvey survey = {0};
    if (reader->paragraph && reader->depth == 0) {
        survey = pgn_survey_line(reader->paragraph);
    }
    if (survey.is_prose && !survey.opens_with_move) {
        reader->prose = reader->prose ? reader->prose : reader->paragraph;
        reader->token.end += strcspn(reader->token.end, "\n");
        reader->number.kind = TOKEN_END;
    } else {
        end_line(reader, token_fault(reader, PGN_BAD_MOVE));
    }
}

static void read_number(Reader *reader) {
    enum { LEAST_NUMERIC_MOVE = 1111 };
    const Token *token = &reader->token;
    /* Correspondence players write E2 E4 as 5254. */
    if (token->dots == 0 && token->value >= LEAST_NUMERIC_MOVE &&
        token->value != current_position(reader)->move_number + reader->numbering_shift) {
        read_unreadable(reader);
    } else {
        reader->number = *token;
    }
}

/* A jump in the numbers means that moves are missing, though the rest may well be legal. */
static void check_number(Reader *reader) {
    const Token *number = &reader->number;
    if (number->kind != TOKEN_NUMBER || reader->depth > 0 ||
        current_position(reader)->turn != WHITE) {
        return;
    }
    int shift = number->value - current_position(reader)->move_number;
    if (reader->numbering_known && shift != reader->numbering_shift) {
        warn(reader,
             fault_at(reader, PGN_MOVE_NUMBER, number->start, number->start, reader->token.end));
    }
    reader->numbering_known = true;
    reader->numbering_shift = shift;
}

static void play(Reader *reader, Move move) {
    Line *line = current_line(reader);
    if (line->earlier_plies + line->plies == MAX_GAME_PLIES) {
        end_line(reader, token_fault(reader, PGN_TOO_MANY_PLIES));
        return;
    }
    if (!add_item(reader, (PgnItem){.kind = ITEM_MOVE, .value = move})) {
        return;
    }
    warn_of_prose(reader);
    check_number(reader);
    pgn_play(current_position(reader), move, &line->positions[~line->plies & 1]);
    if (line->plies++ == 0 && line->early_glyph) {
        add_item(reader, (PgnItem){.kind = ITEM_GLYPH, .value = (uint16_t)line->early_glyph});
    }
    reader->number.kind = TOKEN_END;
    reader->paragraph = NULL;
}

/* As in "Bb5N". */
static bool ends_with_novelty(const Token *token) {
    return token->end[-1] == 'N' && is_digit(token->end[-2]);
}

static void read_move(Reader *reader) {
    MoveMatch match =
        pgn_match_move(current_position(reader), reader->token.word, &reader->mixed_case);
    if (match.kind == MATCH_FOUND) {
        play(reader, match.move);
    } else if (match.kind == MATCH_NO_PROMOTION && ends_with_novelty(&reader->token)) {
        reader->token.end--; /* to read the N again, by itself */
        play(reader, match.move);
    } else if (match.kind == MATCH_UNREADABLE) {
        read_unreadable(reader);
    } else {
        PgnFault fault = token_fault(reader, PGN_BAD_MOVE);
        fault.match = match;
        end_line(reader, fault);
    }
}

static void read_null_move(Reader *reader) {
    if (current_position(reader)->checkers) {
        end_line(reader, token_fault(reader, PGN_PASS_IN_CHECK));
    } else {
        play(reader, NO_MOVE);
    }
}

static void read_glyph(Reader *reader) {
    const Token *token = &reader->token;
    Line *line = current_line(reader);
    /* In "1. N f3" the N is no novelty, and the move is not the pawn's. */
    if (*token->start == 'N' && (reader->number.kind == TOKEN_NUMBER || line->plies == 0)) {
        read_unreadable(reader);
    } else if (token->value && line->plies == 0) {
        line->early_glyph = token->value;
    } else if (token->value) {
        add_item(reader, (PgnItem){.kind = ITEM_GLYPH, .value = (uint16_t)token->value});
    }
}

static void read_comment(Reader *reader) {
    const Token *token = &reader->token;
    const char *text = token->start + (*token->start != '[');
    const char *end = token->end - (*token->start == '{');
    add_item(reader, (PgnItem){ITEM_COMMENT, 0, (uint32_t)(end - text), text});
}

static void open_variation(Reader *reader) {
    Line *outer = current_line(reader);
    if (is_skipping(reader)) {
        reader->dropped_depth++;
    } else if (outer->plies == 0 || reader->depth == MAX_PGN_DEPTH) {
        warn(reader, token_fault(reader, outer->plies ? PGN_TOO_DEEP : PGN_STRAY_VARIATION));
        reader->dropped_depth++;
    } else if (add_item(reader, (PgnItem){.kind = ITEM_OPEN})) {
        reader->lines[++reader->depth] =
            (Line){.positions = {outer->positions[~outer->plies & 1]},
                   .earlier_plies = outer->earlier_plies + outer->plies - 1,
                   .opening_item = pgn_item_count(reader->game) - 1};
    }
    if (reader->depth + reader->dropped_depth == 1) {
        reader->opening = reader->token.start;
    }
}

/* Of a variation with no move only the comments are kept, for the move before it. */
static void close_line(Reader *reader) {
    PgnGame *game = reader->game;
    const Line *line = &reader->lines[reader->depth--];
    PgnItem *opening = &pgn_items(game)[line->opening_item];
    size_t inside = (size_t)(pgn_item_count(game) - line->opening_item - 1);
    if (line->plies > 0) {
        opening->length = (uint32_t)inside + 1;
        pgn_add_item(game, (PgnItem){.kind = ITEM_CLOSE});
    } else {
        memmove(opening, opening + 1, inside * sizeof *opening);
        game->items.length -= (reader->line_is_dropped ? inside + 1 : 1) * sizeof *opening;
    }
    reader->line_is_dropped = false;
    reader->number.kind = TOKEN_END;
}

static void close_variation(Reader *reader) {
    if (reader->dropped_depth > 0) {
        reader->dropped_depth--;
    } else if (reader->depth > 0) {
        close_line(reader);
    } else if (reader->number.kind != TOKEN_NUMBER && !has_failed(reader)) { /* not as in "1) e4" */
        warn(reader, token_fault(reader, PGN_STRAY_TEXT));
    }
}

static bool is_in_variation(const Reader *reader) {
    return reader->depth + reader->dropped_depth > 0;
}

/* A variation may quote a result. It ends the game only where the variation does not go on. */
static bool result_ends_game(const Reader *reader) {
    int newlines;
    const char *next = pgn_skip_space(reader->token.end, &newlines);
    return !is_in_variation(reader) || (newlines > 0 && !strchr("){(", *next));
}

/* Games with neither tags nor results are told apart by their numbers starting again. */
static bool starts_again(const Reader *reader) {
    const Token *token = &reader->token;
    if (token->newlines == 0 || !is_first_number(token)) {
        return false;
    }
    int plies = reader->lines[0].plies;
    if (is_in_variation(reader)) {
        return token->newlines > 1 && plies > 1;
    }
    return plies > (token->newlines > 1 ? 0 : 1);
}

static void read_token(Reader *reader) {
    switch (reader->token.kind) {
    case TOKEN_NUMBER:
        read_number(reader);
        break;
    case TOKEN_WORD:
        read_move(reader);
        break;
    case TOKEN_NULL_MOVE:
        read_null_move(reader);
        break;
    case TOKEN_GLYPH:
        read_glyph(reader);
        break;
    case TOKEN_COMMENT:
        read_comment(reader);
        break;
    case TOKEN_JUNK:
        read_unreadable(reader);
        break;
    default:
        break;
    }
}

/* Comments after the result belong to the game, up to a blank line. */
static const char *read_last_comments(Reader *reader) {
    for (;;) {
        const char *end = reader->token.end;
        int newlines;
        const char *next = pgn_skip_space(end, &newlines);
        if (newlines > 1 || (*next != '{' && (*next != ';' || newlines > 0))) {
            return end;
        }
        pgn_scan(next, &reader->token);
        if (reader->token.kind != TOKEN_COMMENT) {
            return end;
        }
        if (!is_skipping(reader)) {
            read_comment(reader);
        }
    }
}

static void note_paragraph(Reader *reader) {
    const Token *token = &reader->token;
    bool is_rule = token->kind == TOKEN_JUNK && (uint8_t)*token->start < 0x80;
    if (token->newlines > 0) {
        reader->paragraph = token->newlines > 1 || reader->prose || is_rule ? token->start : NULL;
    }
}

/* Gives the end of the game. */
static const char *read_movetext(Reader *reader, const char *at) {
    Token *token = &reader->token;
    for (; !pgn_out_of_memory(reader->game); at = token->end) {
        pgn_scan(at, token);
        if (token->kind == TOKEN_END || token->kind == TOKEN_TAG || starts_again(reader)) {
            break;
        }
        note_paragraph(reader);
        if (token->kind == TOKEN_RESULT && result_ends_game(reader)) {
            reader->game->result = (PgnResult)token->value;
            reader->has_result = true;
            return read_last_comments(reader);
        }
        if (token->kind == TOKEN_UNCLOSED_COMMENT) {
            fail(reader, token_fault(reader, PGN_UNCLOSED_COMMENT));
        } else if (token->kind == TOKEN_OPEN) {
            open_variation(reader);
        } else if (token->kind == TOKEN_CLOSE) {
            close_variation(reader);
        } else if (!is_skipping(reader)) {
            read_token(reader);
        }
    }
    return at;
}

static void finish(Reader *reader) {
    PgnGame *game = reader->game;
    bool unclosed = is_in_variation(reader);
    while (reader->depth > 0) {
        close_line(reader);
    }
    if (unclosed) {
        fail(reader, fault_at(reader, PGN_UNCLOSED_VARIATION, reader->opening, "", NULL));
    }
    if (reader->lines[0].plies == 0 || reader->has_result) {
        warn_of_prose(reader);
    }
    game->end = *current_position(reader);

    const char *stated = pgn_tag(game, "Result");
    if (stated && game->result == RESULT_UNKNOWN) {
        game->result = pgn_result_from(stated);
    }
}

static void read_game(Reader *reader, const char *source, PgnGame *game) {
    pgn_clear(game);
    /* Clearing all the lines would take longer than reading a short game. */
    memset(reader, 0, offsetof(Reader, lines) + sizeof(Line));
    reader->game = game;
    reader->numbering_known = true;
    reader->lines[0].positions[0] = game->start;
    game->source = source;
    const char *movetext = pgn_is_tag(source) ? read_tags(reader, source) : source;
    game->source_end = read_movetext(reader, movetext);
    if (!pgn_out_of_memory(game)) {
        finish(reader);
    }
}

void pgn_read_at(const char *source, PgnGame *game) {
    Reader reader;
    read_game(&reader, source, game);
}

/* Between games */

/* Prose can quote moves. Those count as a game if they end with a result, or read well enough. */
static bool is_real_game(const Reader *reader, bool starts_line, bool is_first) {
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
    Reader reader;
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
