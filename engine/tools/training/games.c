#include "tools/training/games.h"

#include <stdlib.h>
#include <string.h>

#include "chess/fen.h"
#include "chess/notation.h"

enum { FIELD_COUNT = 5 };

static Position usual_start(void) {
    Position start;
    FenReport report;
    fen_read(START_FEN, &start, &report);
    return start;
}

static bool read_game(char *line, RatedGame *game) {
    char *fields[FIELD_COUNT];
    for (int index = 0; index < FIELD_COUNT; index++) {
        fields[index] = strsep(&line, "\t");
        if (!fields[index]) {
            return false;
        }
    }
    *game = (RatedGame){{(int)strtol(fields[0], NULL, 10), (int)strtol(fields[1], NULL, 10)},
                        .is_bullet = strstr(fields[2], "bullet")};
    Position position = usual_start();
    for (char *word; game->count < MAX_RATED_PLIES && (word = strsep(&fields[4], " \r\n"));) {
        Move move = uci_read(&position, word);
        if (move) {
            game->moves[game->count++] = move;
            position = position_after(&position, move);
        } else if (*word) {
            return false;
        }
    }
    return game->ratings[WHITE] > 0 && game->ratings[BLACK] > 0;
}

bool read_rated_games(FILE *input, RatedGames *read) {
    char *line = NULL;
    size_t size = 0;
    const char *fault = NULL;
    int number = 0;
    *read = (RatedGames){0};
    while (!fault && getline(&line, &size, input) >= 0) {
        if (++number == 1 || !line[strspn(line, " \t\r\n")]) {
            continue;
        }
        RatedGame *grown =
            realloc(read->games, ((size_t)read->count / 1024 + 1) * 1024 * sizeof *grown);
        read->games = grown ? grown : read->games;
        if (!grown) {
            fault = "memory ran out";
        } else if (!read_game(line, &grown[read->count++])) {
            fault = "it is not two ratings, a speed, a result and legal UCI moves";
        }
    }
    free(line);
    if (fault || read->count == 0) {
        (void)fprintf(stderr, "Stopped at line %d: %s.\n", number,
                      fault ? fault : "there is no game");
    }
    return !fault && read->count > 0;
}

void replay_rated_game(const RatedGame *game, int plies, History *history) {
    Position start = usual_start();
    history_restart(history, &start);
    for (int ply = 0; ply < plies; ply++) {
        history_play(history, game->moves[ply]);
    }
}
