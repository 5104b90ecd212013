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
