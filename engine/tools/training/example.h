/* A labelled position for the network, as earshot-positions writes it and earshot-network reads it.
 */
#pragma once

#include "search/network.h"

/* The board as the side to move sees it: an input is a piece's kind times 64, plus its square. */
typedef struct {
    Bitboard occupied;
    uint8_t kinds[16];      /* four bits for each occupied square, from the lowest */
    uint16_t to_other_side; /* the bits in which the other side's inputs differ */
    int16_t score;          /* centipawns */
    uint32_t bucket;
} Example;

static inline Example example_of(const Position *position, int score) {
    Color us = position->turn;
    int turning = turning_for(position, us);
    Example example = {.score = (int16_t)score, .bucket = (uint32_t)output_bucket(position)};
    example.to_other_side =
        (uint16_t)(SQUARE_COUNT | (turning ^ turning_for(position, opposite(us))));
    for (int seen = 0, count = 0; seen < SQUARE_COUNT; seen++) {
        Square square = seen ^ turning;
        if (piece_at(position, square) != NO_PIECE) {
            int kind = input_kind(piece_at(position, square), color_at(position, square) != us);
            example.occupied |= bit(seen);
            example.kinds[count / 2] |= (uint8_t)(kind << 4 * (count % 2));
            count++;
        }
    }
    return example;
}

/* Gives the number of inputs. */
static inline int list_inputs(const Example *example, uint16_t inputs[32]) {
    int count = 0;
    for (Bitboard rest = example->occupied; rest; count++) {
        int kind = example->kinds[count / 2] >> 4 * (count % 2) & 15;
        inputs[count] = (uint16_t)(kind * SQUARE_COUNT + pop_square(&rest));
    }
    return count;
}
