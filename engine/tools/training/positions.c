/* Writes labelled positions for the network. The bot plays on from a random move of a person's
 * game, and the positions are those on the lines that it expects, and a few idle moves off them. */
#include <stdlib.h>

#include "chess/exchange.h"
#include "chess/integers.h"
#include "chess/movegen.h"
#include "chess/random.h"
#include "search/search.h"
#include "tools/training/example.h"
#include "tools/training/games.h"
#include "tools/training/teacher.h"

enum { NODES_PER_MOVE = 300, PLIES_PLAYED_ON = 120, SHUFFLING_PLIES = 20 };
enum { STROLLS = 7, STROLL_PLIES = 5, MAX_LABEL = 2000 };

typedef struct {
    Teacher *teacher;
    Searcher *searcher;
    History history;
    Random random;
    long long wanted;
} Writer;

/* The biggest capture that wins material. That is the search's business, not the evaluation's. */
static Move winning_capture(const Position *position, const MoveList *list) {
    Move best = NO_MOVE;
    for (int index = 0, most = 0; index < list->count; index++) {
        Move move = list->moves[index];
        int gain =
            PIECE_VALUES[captured_piece(position, move)] + PIECE_VALUES[move_promotion(move)];
        if (gain > most && exchange_gains(position, move, 1)) {
            best = move;
            most = gain;
        }
    }
    return best;
}

static void write_example(Writer *writer, const Position *position) {
    int score = clamped(teacher_judge(writer->teacher, position), -MAX_LABEL, MAX_LABEL);
    Example example = example_of(position, score);
    writer->wanted = fwrite(&example, sizeof example, 1, stdout) ? writer->wanted - 1 : 0;
}

/* A search meets mostly positions that no game would. The first `skipped` are not written. */
static void stroll(Writer *writer, Position position, int skipped) {
    for (int ply = 0; ply < STROLL_PLIES; ply++) {
        MoveList list;
        list_legal_moves(&position, &list);
        if (list.count == 0) {
            return;
        }
        Move move = winning_capture(&position, &list);
        if (!move && !position.checkers && ply >= skipped) {
            write_example(writer, &position);
        }
        for (int tries = 3; !move; tries--) {
            move = list.moves[random_below(&writer->random, list.count)];
            move = tries == 0 || exchange_gains(&position, move, 0) ? move : NO_MOVE;
        }
        position = position_after(&position, move);
    }
}

static void write_around(Writer *writer, const SearchResult *result) {
    Position position = writer->history.current;
    for (int index = 0; index < STROLLS; index++) {
        bool moves_on = index < result->line_length;
        position = moves_on ? position_after(&position, result->line[index]) : position;
        stroll(writer, position, !moves_on);
    }
}

/* The more lopsided a game, the sooner it is left: close positions decide more games. */
static bool is_worth_leaving(Writer *writer, int score) {
    return abs(score) - 150 > random_below(&writer->random, 2000);
}

static void play_on(Writer *writer, const RatedGame *game) {
    History *history = &writer->history;
    replay_rated_game(game, random_below(&writer->random, game->count + 1), history);
    for (int ply = 0; ply < PLIES_PLAYED_ON && forced_ending(&history->current) == NO_ENDING &&
                      history->current.quiet_plies < SHUFFLING_PLIES && !claimable_draw(history);
         ply++) {
        SearchResult result;
        search(writer->searcher, history,
               &(SearchRequest){.level = MAX_LEVEL, .nodes = NODES_PER_MOVE}, &result);
        write_around(writer, &result);
        if (is_worth_leaving(writer, result.score)) {
            return;
        }
        history_play(history, result.move);
    }
}

int main(int count, char **arguments) {
    if (count != 4 || strtoll(arguments[2], NULL, 10) < 1) {
        (void)fputs("Usage: earshot-positions TEACHER.nnue COUNT SEED < games.tsv > positions\n",
                    stderr);
        return 2;
    }
    chess_init();
    RatedGames people = {0};
    Writer writer = {.teacher = teacher_load(arguments[1]),
                     .searcher = searcher_create(1 << 18),
                     .random = {strtoull(arguments[3], NULL, 10)},
                     .wanted = strtoll(arguments[2], NULL, 10)};
    bool ready = writer.teacher && writer.searcher && read_rated_games(stdin, &people) &&
                 history_reserve(&writer.history, MAX_RATED_PLIES + PLIES_PLAYED_ON);
    while (ready && writer.wanted > 0) {
        play_on(&writer, &people.games[random_below(&writer.random, people.count)]);
    }
    free(writer.teacher);
    free(people.games);
    searcher_destroy(writer.searcher);
    history_free(&writer.history);
    return ready && !ferror(stdout) ? 0 : 1;
}
