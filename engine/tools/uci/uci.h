/* The Universal Chess Interface, over whatever input and output a host has. */
#pragma once

#include <stdbool.h>

enum { END_OF_INPUT = -1 };

typedef struct {
    /* Gives the number of bytes read: 0 if there are none and `wait` is false, or END_OF_INPUT. */
    int (*read)(char *buffer, int size, bool wait);
    void (*write)(const char *text, int length);
    double (*now)(void); /* milliseconds */
} UciHost;

/* Obeys commands until `quit` or the end of input. False if there was no memory to start. */
bool uci_run(const UciHost *host);
