#include <string.h>

#include "chess/move_match.h"
#include "chess/nearest.h"
#include "chess/notation.h"
#include "chess960_positions.h"
#include "speech/dictation.h"
#include "speech/voice.h"

static void every_move_reads_back_from_its_san_and_uci(const Position *position) {
    MoveList list;
    list_legal_moves(position, &list);
    for (int index = 0; index < list.count; index++) {
        char san[SAN_SIZE];
        char uci[UCI_SIZE];
        san_write(position, list.moves[index], san);
        uci_write(position, list.moves[index], uci);
        MoveMatch from_san = match_typed_move(position, san);
        MoveMatch from_uci = match_typed_move(position, uci);
        CHECK(from_san.kind == MATCH_FOUND && from_san.move == list.moves[index]);
        CHECK(from_uci.kind == MATCH_FOUND && from_uci.move == list.moves[index]);
        CHECK(uci_read(position, uci) == list.moves[index]);
    }
}

static void any_typed_text_gives_a_legal_move_or_none(const Position *position) {
    static const char LETTERS[] = "abcdefgh12345678abcdefgh12345678NBRQKPxo0-= \xE2\x99";
    Random random = {position->key};
    LegalMoves legal;
    find_legal_moves(position, &legal);
    for (int trial = 0; trial < 200; trial++) {
        char text[8] = {0};
        for (int length = random_below(&random, 7); length >= 0; length--) {
            text[length] = LETTERS[random_below(&random, COUNT_OF(LETTERS) - 1)];
        }
        MoveMatch match = match_typed_move(position, text);
        bool found = match.kind == MATCH_FOUND || match.kind == MATCH_NEEDS_PROMOTION;
        CHECK(!found || is_among(position, &legal, match.move));
    }
}

static void any_words_give_a_legal_move_or_legal_suggestions(const Position *position) {
    static const char *const WORDS[] = {"knight", "pawn", "king", "queen", "takes", "to",
                                        "castle", "long", "a",    "bella", "e",     "2",
                                        "four",   "8",    "e4",   "c6"};
    json_t *english = english_catalogue();
    Random random = {position->key};
    LegalMoves legal;
    find_legal_moves(position, &legal);
    for (int trial = 0; trial < 200; trial++) {
        char text[64] = "";
        for (int count = random_below(&random, 5), length = 0; count >= 0; count--) {
            length += snprintf(text + length, sizeof text - (size_t)length, "%s ",
                               WORDS[random_below(&random, COUNT_OF(WORDS))]);
        }
        MoveText typed;
        if (read_typed_move(&(Voice){.catalogue = english}, text, &typed)) {
            MoveMatch match = match_move_text(position, &typed);
            NearestMoves nearest = nearest_to_pattern(position, &typed.first);
            CHECK(match.kind > MATCH_NEEDS_PROMOTION || is_among(position, &legal, match.move));
            CHECK(nearest.count == 0 ||
                  is_among(position, &legal, nearest.moves[nearest.count - 1]));
        }
    }
    json_decref(english);
}

static void a_damaged_fen_is_refused_or_playable(const Position *position) {
    Random random = {position->key};
    char fen[FEN_SIZE];
    for (int trial = 0; trial < 20; trial++) {
        fen_write(position, fen);
        fen[random_below(&random, (int)strlen(fen))] = (char)random_below(&random, 256);
        Position read;
        FenReport report;
        bool valid = fen_read(fen, &read, &report);
        CHECK(valid == (report.fault == FEN_VALID));
        if (valid) {
            every_move_reads_back_from_its_san_and_uci(&read);
        }
    }
}

int main(void) {
    for_random_positions(100, every_move_reads_back_from_its_san_and_uci);
    for_chess960_positions(200, every_move_reads_back_from_its_san_and_uci);
    for_random_positions(40, any_typed_text_gives_a_legal_move_or_none);
    for_random_positions(20, a_damaged_fen_is_refused_or_playable);
    for_random_positions(4, any_words_give_a_legal_move_or_legal_suggestions);
    return 0;
}
