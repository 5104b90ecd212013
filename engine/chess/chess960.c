#include "chess/chess960.h"

#include <string.h>

#include "chess/typing.h"

const char *const VARIANT_WORDS[] = {"standard", "chess960", NULL};

enum { WHITE_RANK = sizeof "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/" - 1 };

static void put_on_free_file(char *rank, int skipped, char letter) {
    while (*rank || skipped-- > 0) {
        rank++;
    }
    *rank = letter;
}

void chess960_fen(int number, char fen[FEN_SIZE]) {
    /* The two knights' places among the five files that are left, as tens and units. */
    static const uint8_t KNIGHTS[] = {1, 2, 3, 4, 12, 13, 14, 23, 24, 34};
    char rank[8] = {0};
    rank[number % 4 * 2 + 1] = 'B';
    rank[(size_t)(number / 4 % 4) * 2] = 'B';
    put_on_free_file(rank, number / 16 % 6, 'Q');
    put_on_free_file(rank, KNIGHTS[number / 96] % 10, 'N');
    put_on_free_file(rank, KNIGHTS[number / 96] / 10, 'N');
    for (const char *rest = "RKR"; *rest; rest++) {
        put_on_free_file(rank, 0, *rest);
    }
    memcpy(fen, START_FEN, sizeof START_FEN);
    for (int file = FILE_A; file <= FILE_H; file++) {
        fen[file] = to_lower(rank[file]);
        fen[WHITE_RANK + file] = rank[file];
    }
}

int chess960_number(const Position *position) {
    char fen[FEN_SIZE];
    char start[FEN_SIZE];
    fen_write(position, fen);
    int number = CHESS960_STARTS - 1;
    for (; number >= 0; number--) {
        chess960_fen(number, start);
        if (strncmp(fen, start, WHITE_RANK + 8) == 0) {
            break;
        }
    }
    return number;
}
