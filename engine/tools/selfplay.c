/* Plays the bot against itself from random openings, and prints positions for the tuner:
 * one "FEN;result" a line, with white's result as 0, 0.5 or 1. */
#include <stdio.h>
#include <stdlib.h>

#include "chess/exchange.h"
#include "chess/fen.h"
#include "chess/movegen.h"
#include "chess/random.h"
#include "search/search.h"

enum { MAX_SELFPLAY_PLIES = 300, DECISIVE_SCORE = 1500, WANDER_ONE_IN = 40 };
enum { STROLLS = 3, STROLL_PLIES = 10 };

static Move random_move(const Position *position, Random *random) {
    MoveList list;
    list_legal_moves(position, &list);
    return list.moves[random_below(random, list.count)];
}

/* A few random moves make lopsided positions, which teach what pieces and attacks are worth. */
static double play_game(Searcher *searcher, History *history, Random *random, uint64_t nodes) {
    int random_plies = 2 + random_below(random, 7);
    while (history->count < MAX_SELFPLAY_PLIES && !claimable_draw(history)) {
        const Position *position = &history->current;
        Ending ending = forced_ending(position);
        if (ending != NO_ENDING) {
            return ending == ENDING_CHECKMATE ? position->turn == BLACK : 0.5;
        }
        SearchRequest request = {.level = MAX_LEVEL, .nodes = nodes};
        SearchResult result;
        search(searcher, history, &request, &result);
        if (abs(result.score) > DECISIVE_SCORE) {
            return (result.score > 0) == (position->turn == WHITE);
        }
        bool wanders = history->count < random_plies ||
                       (history->count < 40 && random_below(random, WANDER_ONE_IN) == 0);
        history_play(history, wanders ? random_move(position, random) : result.move);
    }
    return 0.5;
}

/* A capture that wins material if there is one, else any move that does not plainly lose some. */
static Move plausible_move(const Position *position, Random *random, bool *quiet) {
    MoveList list;
    Move best = NO_MOVE;
    int most = 0;
    list_legal_moves(position, &list);
    for (int index = 0; index < list.count; index++) {
        Move move = list.moves[index];
        int gain =
            PIECE_VALUES[captured_piece(position, move)] + PIECE_VALUES[move_promotion(move)];
        if (gain > most && exchange_gains(position, move, 1)) {
            best = move;
            most = gain;
        }
    }
    *quiet = !best && !position->checkers && list.count > 0;
    for (int tries = 3; !best && list.count > 0; tries--) {
        Move move = list.moves[random_below(random, list.count)];
        best = tries == 0 || exchange_gains(position, move, 0) ? move : NO_MOVE;
    }
    return best;
}

/* A search meets mostly positions that no game would, a few idle moves off the line played. */
static void print_stroll(Position position, double result, Random *random) {
    for (int ply = 0; ply < STROLL_PLIES; ply++) {
        bool quiet;
        Move move = plausible_move(&position, random, &quiet);
        if (quiet && random_below(random, 2) == 0) {
            char fen[FEN_SIZE];
            fen_write(&position, fen);
            (void)printf("%s;%g\n", fen, result);
        }
        if (!move) {
            return;
        }
        position = position_after(&position, move);
    }
}

static void print_positions(const History *history, double result, Random *random) {
    Position position = history->start;
    for (int ply = 0; ply < history->count; ply++) {
        position = position_after(&position, history->moves[ply]);
        for (int stroll = 0; stroll < STROLLS && position.quiet_plies < 16; stroll++) {
            print_stroll(position, result, random);
        }
    }
}

int main(int count, char **arguments) {
    if (count != 4 || strtol(arguments[2], NULL, 10) < 1) {
        (void)fputs("Usage: earshot-selfplay GAMES NODES SEED\n", stderr);
        return 2;
    }
    chess_init();
    Random random = {strtoull(arguments[3], NULL, 10)};
    History history = {0};
    Searcher *searcher = searcher_create(1 << 20);
    bool ready = searcher && history_reserve(&history, MAX_SELFPLAY_PLIES);
    Position start;
    FenReport report;
    fen_read(START_FEN, &start, &report);
    for (long games = strtol(arguments[1], NULL, 10); ready && games > 0; games--) {
        history_restart(&history, &start);
        double result = play_game(searcher, &history, &random, strtoull(arguments[2], NULL, 10));
        print_positions(&history, result, &random);
    }
    searcher_destroy(searcher);
    history_free(&history);
    return ready ? 0 : 1;
}
