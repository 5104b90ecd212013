/* How each level falls short of the best play. */
#pragma once

#include "search/search.h"

typedef struct {
    uint64_t nodes;
    int depth;
    int noise;     /* the spread, in centipawns, of a bias for or against each first move */
    int oversight; /* of 256: the share of later moves that it never thinks of */
    int greed;     /* centipawns added to a first move that captures */
    bool plain;    /* judges by the tapered evaluation, without the network */
    uint64_t seed;
} Style;

/* The request's level in this position, within the request's own limits. */
Style style_for(const SearchRequest *request, const Position *position);

int style_bias(const Style *style, const Position *position, Move move);

/* `previous` is the move that led to the position. */
bool style_overlooks(const Style *style, const Position *position, Move move, Move previous);
