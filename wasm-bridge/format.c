/* snprintf for the conversions that the engine and Jansson's writer use: %s, %d, %lld, %p, and %X
 * with a width of zeros. The C library's would add long fractions and wide characters. */
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    char *bytes;
    size_t size;
    size_t length; /* counts what did not fit, too */
} Output;

static void put(Output *output, char byte) {
    if (output->length + 1 < output->size) {
        output->bytes[output->length] = byte;
    }
    output->length++;
}

static void put_digits(Output *output, unsigned long long number, unsigned base, int width) {
    char digits[20];
    int count = 0;
    do {
        digits[count++] = "0123456789ABCDEF"[number % base];
        number /= base;
    } while (number);
    for (; width > count; width--) {
        put(output, '0');
    }
    while (count) {
        put(output, digits[--count]);
    }
}

static void put_signed(Output *output, long long number) {
    unsigned long long bits = (unsigned long long)number;
    if (number < 0) {
        put(output, '-');
    }
    put_digits(output, number < 0 ? 0 - bits : bits, 10, 0);
}

/* Gives the conversion's last character. */
static const char *convert(Output *output, const char *format, va_list *arguments) {
    int width = 0;
    if (*format == '0' && format[1] && format[2] == 'X') {
        width = format[1] - '0';
        format += 2;
    }
    if (*format == 's') {
        for (const char *string = va_arg(*arguments, const char *); *string; string++) {
            put(output, *string);
        }
    } else if (*format == 'd') {
        put_signed(output, va_arg(*arguments, int));
    } else if (*format == 'l' && format[1] == 'l' && format[2] == 'd') {
        put_signed(output, va_arg(*arguments, long long));
        format += 2;
    } else if (*format == 'X') {
        put_digits(output, va_arg(*arguments, unsigned), 16, width);
    } else if (*format == 'p') {
        put_digits(output, (uintptr_t)va_arg(*arguments, void *), 16, 0);
    } else {
        /* A new conversion must fail its first test, and not write something else. */
        __builtin_trap();
    }
    return format;
}

int snprintf(char *bytes, size_t size, const char *format, ...) {
    Output output = {bytes, size, 0};
    va_list arguments;
    va_start(arguments, format);
    for (; *format; format++) {
        if (*format == '%') {
            format = convert(&output, format + 1, &arguments);
        } else {
            put(&output, *format);
        }
    }
    va_end(arguments);
    if (size) {
        bytes[output.length < size ? output.length : size - 1] = '\0';
    }
    return (int)output.length;
}

/* Only Jansson's error texts come here, and the engine asks for none: it words its own. */
int vsnprintf(char *bytes, size_t size, const char *format, va_list arguments) {
    (void)arguments;
    return snprintf(bytes, size, "%s", format);
}
