/* The searches that the session runs itself. They are short, since a reply waits for them, and
 * limited by nodes, and do without the network and the move model, so that a seed gives the same
 * game in every module.
 */
#include "search/search.h"
#include "session/handlers.h"

enum {
    TIMEOUT_DEPTH = 2,
    TIMEOUT_NOISE = 60,
    QUICK_NODES = 10000,
    LOSING_SCORE = -120,
    LEVEL_SCORE = 25,
    LATE_MOVE = 30,
    FEW_PIECES = 12,
};

static bool quick_search(const Session *session, int depth, int noise, SearchResult *result) {
    SearchRequest request = {.level = MAX_LEVEL,
                             .noise = noise,
                             .depth = depth,
                             .nodes = QUICK_NODES,
                             .seed = session->seed,
                             .plain = true};
    return search_once(&session->history, &request, result);
}

bool bot_timeout_move(const Session *session, Move *move) {
    SearchResult result;
    if (!quick_search(session, TIMEOUT_DEPTH, TIMEOUT_NOISE, &result)) {
        return false;
    }
    *move = result.move;
    return true;
}

/* It takes a draw when losing, or when level with little play left. */
bool bot_judges_draw(const Session *session, Color bot, bool *accepts) {
    SearchResult result;
    if (!quick_search(session, MAX_DEPTH, 0, &result)) {
        return false;
    }
    const Position *position = session_position(session);
    int score = position->turn == bot ? result.score : -result.score;
    bool late = position->move_number >= LATE_MOVE ||
                count_squares(occupied_squares(position)) <= FEW_PIECES;
    *accepts = score <= (late ? LEVEL_SCORE : LOSING_SCORE);
    return true;
}
