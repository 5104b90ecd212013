/* What stands where: on the board, along a line, and around a square. */
#include "chess/notation.h"
#include "chess/typing.h"
#include "speech/facts.h"
#include "speech/sight.h"

static json_t *with_pieces(json_t *facts, const Position *position, Bitboard line) {
    return with(facts, "pieces", occupants_fact(position, line & occupied_squares(position)));
}

static json_t *one_rank(const Position *position, int rank) {
    return with_pieces(with(json_object(), "rank", json_integer(rank + 1)), position,
                       rank_set(rank));
}

json_t *board_facts(const Session *session, const Command *command) {
    (void)command;
    json_t *ranks = json_array();
    for (int rank = 7; rank >= 0; rank--) {
        ranks = plus(ranks, one_rank(session_position(session), rank));
    }
    return with(json_object(), "ranks", ranks);
}

json_t *diagram_facts(const Session *session, const Command *command) {
    const Position *position = session_position(session);
    json_t *lines = json_array();
    for (int row = 0; row < 8; row++) {
        char line[] = "--------";
        for (int column = 0; column < 8; column++) {
            Square square = square_at(column, row) ^ (command->color == BLACK ? 7 : 56);
            if (piece_at(position, square) != NO_PIECE) {
                char letter = piece_letter(piece_at(position, square));
                line[column] = color_at(position, square) == WHITE ? letter : to_lower(letter);
            }
        }
        lines = plus(lines, word_fact(line));
    }
    return with(json_object(), "lines", lines);
}

json_t *rank_facts(const Session *session, const Command *command) {
    return one_rank(session_position(session), rank_of(command->square));
}

json_t *file_facts(const Session *session, const Command *command) {
    const char file[] = {square_name(command->square)[0], '\0'};
    return with_pieces(with(json_object(), "file", word_fact(file)), session_position(session),
                       file_set(file_of(command->square)));
}

json_t *diagonal_facts(const Session *session, const Command *command) {
    Square square = command->square;
    json_t *diagonals = json_array();
    for (int slope = 1; slope >= -1; slope -= 2) {
        Bitboard line =
            ray_from(square, 1, slope, 0) | bit(square) | ray_from(square, -1, -slope, 0);
        if (several(line)) {
            json_t *facts = with(json_object(), "from",
                                 square_fact(slope > 0 ? first_square(line) : last_square(line)));
            facts =
                with(facts, "to", square_fact(slope > 0 ? last_square(line) : first_square(line)));
            diagonals = plus(diagonals, with_pieces(facts, session_position(session), line));
        }
    }
    return with(json_object(), "diagonals", diagonals);
}

json_t *nearest_facts(const Session *session, const Command *command) {
    static const struct {
        const char *name;
        int files;
        int ranks;
    } COMPASS[] = {{"north", 0, 1},  {"northeast", 1, 1},   {"east", 1, 0},  {"southeast", 1, -1},
                   {"south", 0, -1}, {"southwest", -1, -1}, {"west", -1, 0}, {"northwest", -1, 1}};
    const Position *position = session_position(session);
    Bitboard occupied = occupied_squares(position);
    json_t *neighbours = json_array();
    for (size_t index = 0; index < sizeof COMPASS / sizeof *COMPASS; index++) {
        Bitboard met = occupied & ray_from(command->square, COMPASS[index].files,
                                           COMPASS[index].ranks, occupied);
        if (met) {
            json_t *neighbour = occupant_fact(position, first_square(met));
            neighbours =
                plus(neighbours, with(neighbour, "direction", word_fact(COMPASS[index].name)));
        }
    }
    return with(with(json_object(), "square", square_fact(command->square)), "neighbours",
                neighbours);
}

/* Goes round the asker's pieces of a kind and then the other side's, by file and rank. */
json_t *find_facts(const Session *session, const Command *command) {
    const Position *position = session_position(session);
    Color first = command->color == NO_COLOR ? asker(session, command) : command->color;
    Square round[SQUARE_COUNT];
    int count = 0;
    int next = 0;
    for (int side = 0; side < (command->color == NO_COLOR ? 2 : 1); side++) {
        for (Bitboard rest = pieces_of(position, side ? opposite(first) : first, command->piece);
             rest;) {
            round[count++] = pop_by_file(&rest);
            next = round[count - 1] == command->square ? count : next;
        }
    }
    Square found = count ? round[next % count] : NO_SQUARE;
    json_t *facts = with(json_object(), "square", square_fact(found));
    facts = with(facts, "color", color_fact(count ? color_at(position, found) : command->color));
    return with(facts, "piece", piece_fact(command->piece));
}
