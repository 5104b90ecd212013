#include "tools/training/teacher.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "chess/integers.h"

/* An input is a piece on a square, for one of 32 places of the viewer's king. Both kings count as
 * one kind of piece. The number of pieces chooses one of the heads. */
enum { INPUTS = 32 * 11 * SQUARE_COUNT, WIDTH = 1024, HEADS = 8, FIRST = 16, SECOND = 32 };
enum { FULL = 127, UNITS_PER_PAWN = 16 * 361 };

/* As in the file, which is little-endian and has a checksum before each part. */
typedef struct {
    uint32_t checksum;
    int16_t bias[WIDTH];
    int16_t rows[INPUTS][WIDTH];
    int32_t worth[INPUTS][HEADS];
    struct {
        uint32_t checksum;
        int32_t first_bias[FIRST];
        int8_t first[FIRST][WIDTH];
        int32_t second_bias[SECOND];
        int8_t second[SECOND][SECOND];
        int32_t last_bias;
        int8_t last[SECOND];
    } heads[HEADS];
} Weights;

/* The sums for the last position seen with the viewer's king on one square. */
typedef struct {
    int16_t sums[WIDTH];
    int32_t worth[HEADS];
    Bitboard pieces[COLOR_COUNT][PIECE_COUNT];
} View;

struct Teacher {
    Weights weights;
    View views[COLOR_COUNT][SQUARE_COUNT];
};

Teacher *teacher_load(const char *path) {
    struct {
        uint32_t version, checksum, description_size;
    } header;
    Teacher *teacher = calloc(1, sizeof *teacher);
    FILE *file = fopen(path, "rb");
    bool whole = teacher && file && fread(&header, sizeof header, 1, file) == 1 &&
                 fseek(file, header.description_size, SEEK_CUR) == 0 &&
                 fread(&teacher->weights, sizeof teacher->weights, 1, file) == 1 &&
                 fgetc(file) == EOF;
    if (file) {
        (void)fclose(file);
    }
    if (!whole) {
        (void)fprintf(stderr, "%s %s.\n", path,
                      file ? "is not the network of Stockfish 15.1" : "cannot be opened");
        free(teacher);
        return NULL;
    }
    return teacher;
}

static void count_input(const Weights *weights, View *restrict view, int input, int16_t sign) {
    for (int index = 0; index < WIDTH; index++) {
        view->sums[index] = (int16_t)(view->sums[index] + sign * weights->rows[input][index]);
    }
    for (int head = 0; head < HEADS; head++) {
        view->worth[head] += sign * weights->worth[input][head];
    }
}

static const View *view_of(Teacher *teacher, const Position *position, Color side) {
    Square king = king_square(position, side);
    View *view = &teacher->views[side][king];
    int turning = 56 * (int)side + 7 * (file_of(king) < FILE_E);
    int place = 4 * (7 - rank_of(king ^ turning)) + 7 - file_of(king ^ turning);
    for (Color color = WHITE; color <= BLACK; color++) {
        for (Piece piece = PAWN; piece <= KING; piece++) {
            int kind = 11 * place + 2 * (int)piece + (color != side && piece != KING);
            Bitboard now = pieces_of(position, color, piece);
            for (Bitboard changed = now ^ view->pieces[color][piece]; changed;) {
                Square square = pop_square(&changed);
                count_input(&teacher->weights, view, kind * SQUARE_COUNT + (square ^ turning),
                            contains(now, square) ? 1 : -1);
            }
            view->pieces[color][piece] = now;
        }
    }
    return view;
}

static inline int16_t clipped(int16_t value) {
    int16_t positive = value > 0 ? value : 0;
    return positive < FULL ? positive : FULL;
}

static inline int weighted_sum(const int16_t *levels, const int8_t *weights, int count) {
    int sum = 0;
    for (int index = 0; index < count; index++) {
        sum += levels[index] * (int16_t)weights[index];
    }
    return sum;
}

int teacher_judge(Teacher *teacher, const Position *position) {
    const Weights *weights = &teacher->weights;
    int head = (count_squares(occupied_squares(position)) - 1) / 4;
    int16_t products[WIDTH];
    int worth = 0;
    for (int other = 0; other < 2; other++) {
        const View *view = view_of(teacher, position, (Color)(position->turn ^ other));
        for (int low = 0, high = WIDTH / 2; high < WIDTH; low++, high++) {
            int16_t product = (int16_t)(clipped((int16_t)(view->sums[low] + weights->bias[low])) *
                                        clipped((int16_t)(view->sums[high] + weights->bias[high])));
            products[other * WIDTH / 2 + low] = (int16_t)(product >> 7);
        }
        worth += other ? -view->worth[head] : view->worth[head];
    }

    /* The first layer's last sum goes straight to the output. The others go on, squared and not. */
    int16_t first[SECOND] = {0};
    int output = weights->heads[head].last_bias + worth / 2;
    for (int index = 0; index < FIRST; index++) {
        int sum = weights->heads[head].first_bias[index] +
                  weighted_sum(products, weights->heads[head].first[index], WIDTH);
        if (index == FIRST - 1) {
            output += (int)((int64_t)sum * 600 * 16 / (FULL * (int64_t)64));
        } else {
            first[index] = (int16_t)smaller((int)((int64_t)sum * sum >> 19), FULL);
            first[FIRST - 1 + index] = (int16_t)clamped(sum >> 6, 0, FULL);
        }
    }
    for (int index = 0; index < SECOND; index++) {
        int sum = weights->heads[head].second_bias[index] +
                  weighted_sum(first, weights->heads[head].second[index], SECOND);
        output += clamped(sum >> 6, 0, FULL) * weights->heads[head].last[index];
    }
    return 100 * output / UNITS_PER_PAWN;
}
