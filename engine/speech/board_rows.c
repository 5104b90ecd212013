/* The board as it is read in few words: a colour and a kind once a rank, and runs as runs. */
#include "speech/facts.h"
#include "speech/sight.h"

enum { SHORTEST_RUN = 3 };

static json_t *span_fact(Square from, Square to) {
    return with(with(json_object(), "from", square_fact(from)), "to", square_fact(to));
}

/* Of squares on one rank. A span of one square has no `to`. */
static json_t *spans_fact(Bitboard squares, bool has_runs) {
    json_t *spans = json_array();
    while (squares) {
        Square from = pop_square(&squares);
        Square to = from;
        while (has_runs && contains(squares, to + 1)) {
            to++;
        }
        bool is_run = to - from + 1 >= SHORTEST_RUN;
        squares &= is_run ? ~(between(from, to) | bit(to)) : ALL_SQUARES;
        spans = plus(spans, span_fact(from, is_run ? to : NO_SQUARE));
    }
    return spans;
}

/* One colour's pieces on one rank, each kind where it is first met from the A file. */
static json_t *side_facts(const Position *position, Bitboard squares) {
    json_t *facts =
        with(json_object(), "color", color_fact(color_at(position, first_square(squares))));
    /* A full rank needs no squares but its ends. */
    if (count_squares(squares) == 8 && (squares & ~position->by_piece[PAWN])) {
        facts = with(facts, "span", span_fact(first_square(squares), last_square(squares)));
        return with(facts, "pieces", occupants_fact(position, squares));
    }
    json_t *groups = json_array();
    while (squares) {
        Piece piece = piece_at(position, first_square(squares));
        Bitboard kind = squares & position->by_piece[piece];
        json_t *group = with(json_object(), "piece", piece_fact(piece));
        group = with(group, "several", json_boolean(several(kind)));
        groups = plus(groups, with(group, "spans", spans_fact(kind, piece == PAWN)));
        squares ^= kind;
    }
    return with(facts, "groups", groups);
}

json_t *with_board_rows(json_t *facts, const Voice *voice, const Command *command) {
    (void)command;
    /* A catalogue that words a rank but not a row is read rank by rank, in its own language. */
    if (voice->style == STYLE_DETAILED || catalogue_with(voice, "messages", "boardRank") !=
                                              catalogue_with(voice, "messages", "board.row")) {
        return facts;
    }
    const Position *position = session_position(voice->session);
    Bitboard occupied = occupied_squares(position);
    json_t *rows = json_array();
    for (int rank = 7; rank >= 0; rank--) {
        json_t *row = with(json_object(), "rank", json_integer(rank + 1));
        Bitboard rest = occupied & rank_set(rank);
        while (!rest && rank > 0 && !(occupied & rank_set(rank - 1))) {
            row = with(row, "lastRank", json_integer(rank--));
        }
        json_t *sides = json_array();
        while (rest) {
            Bitboard own = rest & position->by_color[color_at(position, first_square(rest))];
            sides = plus(sides, side_facts(position, own));
            rest ^= own;
        }
        rows = plus(rows, with(row, "sides", sides));
    }
    return with(facts, "rows", rows);
}
