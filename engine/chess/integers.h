/* Arithmetic that C leaves out. */
#pragma once

static inline int smaller(int one, int other) {
    return one < other ? one : other;
}

static inline int larger(int one, int other) {
    return one > other ? one : other;
}

static inline int clamped(int value, int least, int most) {
    return smaller(larger(value, least), most);
}

/* The first, among equals. */
static inline int index_of_most(const int *values, int count) {
    int most = 0;
    for (int index = 1; index < count; index++) {
        most = values[index] > values[most] ? index : most;
    }
    return most;
}
