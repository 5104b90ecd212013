/* How each level and rating falls short of the best play. */
#pragma once

#include "search/search.h"

typedef struct {
    uint64_t nodes;
    int depth;
    int noise;    /* the spread, in centipawns, of a bias for or against each first move */
    int rating;   /* of the person whom it plays like, or 0 */
    int care;     /* such a person's liking for a pawn's gain, where BIT doubles a move's odds */
    int careless; /* of 256: the share of moves made with no look at attacks */
    bool plain;   /* judges by rules of thumb, without the network */
    uint64_t seed;
} Style;

/* The request's strength in this position, within the request's own limits. */
Style style_for(const SearchRequest *request, const Position *position);

/* A person of that rating, even where the bot would use technique. */
Style style_of_rating(int rating);

int style_bias(const Style *style, Move move);
