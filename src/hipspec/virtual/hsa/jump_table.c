/* The body of libhsa-runtime64.so.1: every function jumps to the Python code that serves it. */

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef unsigned long word;

/* No HSA function has more than 12 parameters, and each is an integer, a pointer or a one-word handle. */
#define PARAMETERS word a, word b, word c, word d, word e, word f, word g, word h, word i, word j, word k, word l
#define ARGUMENTS a, b, c, d, e, f, g, h, i, j, k, l

word (*hipspec_missing)(const char *name);

#define FORWARD(name)                                                               \
    word (*hipspec_##name)(PARAMETERS);                                             \
    word name(PARAMETERS) {                                                         \
        return hipspec_##name ? hipspec_##name(ARGUMENTS) : hipspec_missing(#name); \
    }

static void end_process(int status, void *unused) {
    fflush(NULL);
    _exit(status);
}

/* HIP's destructors run after Python has ended, and would wait for ever on a device that ended with it. */
void hipspec_skip_destructors(void) { on_exit(end_process, NULL); }
