#include "chess/result.h"

const char *const RESULT_WORDS[] = {"*", "1-0", "0-1", "1/2-1/2"};
