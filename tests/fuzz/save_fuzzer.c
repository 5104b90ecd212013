/* Any text as a save: it is refused in words, or is a game that saves the same and can go on. */
#include "caller.h"
#include "chess/notation.h"
#include "json_mutator.h"

static json_t *play_on(int game) {
    const Position *position = session_position(&the_engine()->games[game]->session);
    MoveList list;
    char move[UCI_SIZE] = "";
    list_legal_moves(position, &list);
    if (list.count > 0) {
        uci_write(position, list.moves[0], move);
    }
    return result_of(json_pack("{sssis{ssssss}}", "call", "send", "game", game, "command", "type",
                               "move", "text", move, "by",
                               position->turn == WHITE ? "white" : "black"));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    json_t *save = json_stringn((const char *)data, size);
    int game = save ? load_game(save) : -1;
    json_decref(save);
    if (game >= 0) {
        int copy = check_saves_again(game);
        CHECK(
            same_session(&the_engine()->games[game]->session, &the_engine()->games[copy]->session));
        check_equal(play_on(game), play_on(copy));
        check_saves_again(game);
    }
    close_games();
    return 0;
}
