/* Any text as a FEN: it is refused in words, or is a position that can be written and played. */
#include "fuzzer.h"
#include "speech/speech.h"

static void check_reads_back(const Position *position) {
    char fen[FEN_SIZE];
    Position again;
    FenReport report;
    fen_write(position, fen);
    CHECK(fen_read_as((Variant)position->variant, fen, &again, &report));
    CHECK(!report.dropped_castling && report.dropped_en_passant == NO_SQUARE);
    again.quiet_plies += position->quiet_plies > MAX_FEN_COUNTER;
    again.move_number += position->move_number > MAX_FEN_COUNTER;
    CHECK(same_position(position, &again));
}

static void check_playable(const Position *position) {
    MoveList list;
    list_legal_moves(position, &list);
    CHECK(list.count <= MAX_MOVES && (uint64_t)list.count == perft(position, 1));
    for (int index = 0; index < list.count; index++) {
        Position next = position_after(position, list.moves[index]);
        check_reads_back(&next);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Voice voice = english_voice();
    char *text = text_of(data, size);
    Position position;
    Outcome outcome;
    bool valid = fen_read(text, &position, &outcome.fen);
    CHECK(valid == (outcome.fen.fault == FEN_VALID));
    if (valid) {
        check_reads_back(&position);
        check_playable(&position);
    } else if (is_utf8(text)) {
        outcome.refusal = REFUSED_FEN;
        check_error(describe_refusal(&voice, &outcome));
    }
    free(text);
    return 0;
}
