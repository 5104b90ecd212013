#include "speech/facts.h"

#include "chess/notation.h"

const char *const COLOR_WORDS[] = {"white", "black", NULL};
const char *const PIECE_WORDS[] = {"pawn", "knight", "bishop", "rook", "queen", "king", NULL};
const char *const WING_WORDS[] = {"kingside", "queenside", NULL};

const char *const ENDING_WORDS[ENDING_COUNT + 1] = {
    [ENDING_CHECKMATE] = "checkmate",
    [ENDING_STALEMATE] = "stalemate",
    [ENDING_REPETITION] = "repetition",
    [ENDING_FIFTY_MOVES] = "fifty_moves",
    [ENDING_INSUFFICIENT_MATERIAL] = "insufficient_material",
    [ENDING_AGREEMENT] = "agreement",
    [ENDING_RESIGNATION] = "resignation",
    [ENDING_DECLARED] = "declared",
    [ENDING_TIMEOUT] = "timeout",
    [ENDING_DEAD_POSITION] = "dead_position",
    [ENDING_ABANDONED] = "abandoned",
};

const char *const REQUEST_WORDS[] = {[REQUEST_DRAW] = "draw",
                                     [REQUEST_UNDO] = "undo",
                                     [REQUEST_IMPORT] = "import",
                                     [REQUEST_HINTS] = "hints",
                                     NULL};

json_t *with(json_t *object, const char *key, json_t *value) {
    if (json_object_set_new_nocheck(object, key, value) != 0) {
        json_decref(object);
        return NULL;
    }
    return object;
}

json_t *plus(json_t *array, json_t *value) {
    if (json_array_append_new(array, value) != 0) {
        json_decref(array);
        return NULL;
    }
    return array;
}

json_t *copy_of_facts(json_t *object) {
    json_t *copy = json_object();
    if (json_object_update(copy, object) != 0) {
        json_decref(copy);
        return NULL;
    }
    return copy;
}

json_t *word_fact(const char *word) {
    return word ? json_string_nocheck(word) : json_null();
}

json_t *color_fact(Color color) {
    return word_fact(COLOR_WORDS[color]);
}

json_t *piece_fact(Piece piece) {
    return word_fact(PIECE_WORDS[piece]);
}

json_t *square_fact(Square square) {
    return word_fact(square == NO_SQUARE ? NULL : square_name(square));
}

json_t *ending_fact(Ending ending) {
    return word_fact(ENDING_WORDS[ending]);
}

json_t *request_fact(RequestType request) {
    return word_fact(REQUEST_WORDS[request]);
}

json_t *uci_fact(const Position *position, Move move) {
    char text[UCI_SIZE];
    uci_write(position, move, text);
    return word_fact(move == NO_MOVE ? NULL : text);
}

Square pop_by_file(Bitboard *squares) {
    int file = FILE_A;
    while (!(*squares & file_set(file))) {
        file++;
    }
    Square square = first_square(*squares & file_set(file));
    *squares ^= bit(square);
    return square;
}

json_t *squares_fact(Bitboard squares) {
    json_t *list = json_array();
    while (squares) {
        list = plus(list, square_fact(pop_by_file(&squares)));
    }
    return list;
}

json_t *occupant_fact(const Position *position, Square square) {
    if (square == NO_SQUARE) {
        return json_null();
    }
    json_t *facts = with(json_object(), "square", square_fact(square));
    facts = with(facts, "color", color_fact(color_at(position, square)));
    return with(facts, "piece", piece_fact(piece_at(position, square)));
}

json_t *occupants_fact(const Position *position, Bitboard squares) {
    json_t *list = json_array();
    while (squares) {
        list = plus(list, occupant_fact(position, pop_by_file(&squares)));
    }
    return list;
}

json_t *occupants_by_worth(const Position *position, Bitboard squares, bool cheapest_first) {
    json_t *list = json_array();
    for (int step = 0; step < PIECE_COUNT; step++) {
        Bitboard kind = squares & position->by_piece[cheapest_first ? step : KING - step];
        for (Bitboard rest = kind; rest;) {
            json_t *facts = occupant_fact(position, pop_by_file(&rest));
            /* "Your rook and your rook" would not do: such pieces need their squares. */
            list = plus(list, several(kind) ? with(facts, "twin", json_true()) : facts);
        }
    }
    return list;
}

json_t *move_facts(const Position *position, Move move) {
    char san[SAN_SIZE];
    san_write(position, move, san);
    json_t *facts = with(json_object(), "color", color_fact(position->turn));
    facts = with(facts, "number", json_integer(position->move_number));
    facts = with(facts, "move", uci_fact(position, move));
    facts = with(facts, "san", word_fact(san));
    facts = with(facts, "piece", piece_fact(piece_at(position, move_from(move))));
    facts = with(facts, "from", square_fact(move_from(move)));
    facts = with(facts, "to", square_fact(move_to(move)));
    facts = with(facts, "rivalled", json_boolean(rivals_of(position, move)));
    facts = with(facts, "captured", piece_fact(captured_piece(position, move)));
    facts = with(facts, "enPassant",
                 square_fact(is_en_passant(move) ? capture_square(move) : NO_SQUARE));
    facts = with(facts, "castle", word_fact(WING_WORDS[move_wing(move)]));
    if (is_castle(move) && is_chess960(position)) {
        Square rook = castling_rook_target(position->turn, move_wing(move));
        facts = with(facts, "rookTo", square_fact(rook));
    }
    return with(facts, "promotion", piece_fact(move_promotion(move)));
}

json_t *premove_facts(const Position *position, Move move) {
    json_t *facts = with(json_object(), "color", color_fact(opposite(position->turn)));
    facts = with(facts, "piece", piece_fact(piece_at(position, move_from(move))));
    facts = with(facts, "from", square_fact(move_from(move)));
    facts = with(facts, "to", square_fact(move_target(position, move)));
    facts = with(facts, "castle", word_fact(WING_WORDS[move_wing(move)]));
    return with(facts, "promotion", piece_fact(move_promotion(move)));
}

json_t *with_duration(json_t *object, int seconds) {
    object = with(object, "minutes", json_integer(seconds / 60));
    return with(object, "seconds", json_integer(seconds % 60));
}

json_t *fen_fact(const Position *position) {
    char fen[FEN_SIZE];
    fen_write(position, fen);
    return word_fact(fen);
}
