/* Jansson's two conversions of fractions, done by JavaScript, which has them already. The C
 * library's would add 128-bit arithmetic in software, a twentieth of the module's size. */
#include <math.h>
#include <stddef.h>

/* Jansson's strbuffer_t, which it keeps private. */
typedef struct {
    const char *bytes;
    size_t length;
    size_t capacity;
} Token;

__attribute__((import_module("host"), import_name("readNumber"))) double
host_read_number(const char *bytes, size_t length);

/* Writes at most 25 bytes, and gives their count. */
__attribute__((import_module("host"), import_name("writeNumber"))) int
host_write_number(double number, char *bytes);

int jsonp_strtod(const Token *token, double *number) {
    *number = host_read_number(token->bytes, token->length);
    return isinf(*number) ? -1 : 0;
}

int jsonp_dtostr(char *bytes, size_t size, double number, int precision) {
    enum { LONGEST_NUMBER = 25 };
    (void)precision;
    return size < LONGEST_NUMBER ? -1 : host_write_number(number, bytes);
}
