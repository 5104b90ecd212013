/* Any text as a move, in notation or in words: a legal move is played, or it is refused in words.
 * The first byte picks the position. */
#include "chess/notation.h"
#include "fuzzer.h"
#include "protocol/requests.h"
#include "speech/dictation.h"
#include "speech/speech.h"

static const char *const FENS[] = {
    START_FEN,
    KIWIPETE,
    PROMOTIONS,
    "r3k2r/1P6/8/2pP4/8/1Q1Q4/1P6/RQB1K2R w KQkq c6 0 1", /* rivals, en passant, promotion */
    "4k3/8/8/1B6/2p5/1P6/8/1B2K3 b - - 0 1",              /* in check */
    ROOK_ENDING,
    "4r1k1/8/8/8/1b6/8/3NN3/R3K2R w KQ - 0 1", /* pins */
    "3k4/8/8/1B6/2p5/1P1p4/8/1B2K3 w - - 0 1", /* B as the bishop or the file */
};

static bool is_legal(const Position *position, Move move) {
    MoveList list;
    list_legal_moves(position, &list);
    int found = 0;
    for (int index = 0; index < list.count; index++) {
        found += list.moves[index] == move;
    }
    return found == 1;
}

static bool fits(const Position *position, const MovePattern *pattern, Move move) {
    Piece mover = piece_at(position, move_from(move));
    Piece victim = captured_piece(position, move);
    if (mover == KING && abs(move_to(move) - move_from(move)) == 2) {
        return true; /* castling has many spellings, such as the king taking its rook */
    }
    return !pattern->castles && contains(pattern->origins, move_from(move)) &&
           (pattern->piece == NO_PIECE || pattern->piece == mover) &&
           (pattern->to == NO_SQUARE || pattern->to == move_to(move) ||
            pattern->to == capture_square(move)) &&
           (pattern->victim == NO_PIECE || pattern->victim == victim) &&
           (!pattern->captures || victim != NO_PIECE);
}

static void check_played(const Position *position, const MoveText *typed, Move move) {
    char san[SAN_SIZE];
    CHECK(is_legal(position, move));
    CHECK(fits(position, &typed->first, move) ||
          (typed->rule != READING_SINGLE && fits(position, &typed->second, move)));
    san_write(position, move, san);
    CHECK(match_typed_move(position, san).move == move);
}

static void play(Session *session, const Voice *voice, const Command *command) {
    Outcome outcome;
    Session before = *session;
    const Position *position = session_position(&before);
    session_apply(session, command, &outcome);
    if (outcome.refusal != NOT_REFUSED) {
        CHECK(session->revision == before.revision && session->phase == before.phase);
        CHECK(same_position(position, session_position(session)));
        check_error(describe_refusal(voice, &outcome));
    } else if (session->phase != PHASE_PROMOTING) {
        Move move = session->history.moves[0];
        CHECK(is_legal(position, move));
        if (command->readable) {
            check_played(position, &command->typed, move);
        }
    }
    for (int index = 0; index < outcome.nearest.count; index++) {
        CHECK(is_legal(position, outcome.nearest.moves[index]));
    }
}

static void type(Session *session, const char *text) {
    Voice voice = english_voice();
    voice.session = session;
    Complaint complaint = {0};
    json_t *request = json_pack("{ssssss}", "type", "move", "text", text, "by",
                                session_turn(session) == WHITE ? "white" : "black");
    Command command = read_command((Fields){request, &complaint, false}, &voice);
    if (!complaint.field) {
        json_t *named = named_facts(&voice, text);
        CHECK(named);
        json_decref(named);
        play(session, &voice, &command);
        /* The same words may also be the answer to a pending promotion. */
        if (session->phase == PHASE_PROMOTING) {
            play(session, &voice, &command);
        }
    }
    json_decref(request);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) {
        return 0;
    }
    chess_init();
    Session session;
    Outcome outcome;
    CHECK(session_start(&session, &(Setup){.fen = FENS[data[0] % COUNT_OF(FENS)]}, &outcome));
    CHECK(session_reserve(&session));
    char *text = text_of(data + 1, size - 1);
    MoveMatch match = match_typed_move(session_position(&session), text);
    CHECK(match.kind != MATCH_FOUND || is_legal(session_position(&session), match.move));
    if (is_utf8(text)) {
        type(&session, text);
    }
    free(text);
    session_free(&session);
    return 0;
}
