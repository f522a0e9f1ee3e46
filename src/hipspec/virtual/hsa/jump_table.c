/* The body of libhsa-runtime64.so.1: every function jumps to the Python code that serves it. */

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef unsigned long word;

/* No HSA function has more than 12 parameters, and each is an integer, a pointer or a one-word handle. */
#define PARAMETERS word a, word b, word c, word d, word e, word f, word g, word h, word i, word j, word k, word l
#define ARGUMENTS a, b, c, d, e, f, g, h, i, j, k, l

/* A program's rounding mode, or the flushing of denormals that -ffast-math asks for, must not reach the kernels. */
#ifdef __SSE__
#include <xmmintrin.h>
#else
#define _mm_getcsr() 0
#define _mm_setcsr(mode) (void)(mode)
#endif
#define DEFAULT_FLOAT_MODE 0x1f80

#define FORWARD(name)                                                                      \
    word (*hipspec_##name)(PARAMETERS);                                                    \
    word name(PARAMETERS) {                                                                \
        if (python_has_ended) return without_python(#name, d, e);                          \
        unsigned float_mode = _mm_getcsr();                                                \
        _mm_setcsr(DEFAULT_FLOAT_MODE);                                                    \
        if (hipspec_start_python) hipspec_start_python();                                  \
        word result = hipspec_##name ? hipspec_##name(ARGUMENTS) : hipspec_missing(#name); \
        _mm_setcsr(float_mode);                                                            \
        return result;                                                                     \
    }

void hipspec_start_python(void) __attribute__((weak)); /* only under `hipspec exec` */
word (*hipspec_missing)(const char *name);
static _Atomic int python_has_ended;

/* HIP's destructors run after Python has ended, and would wait for ever on a device that ended with it. */

static void end_process(int status, void *unused) {
    fflush(NULL);
    _exit(status);
}

void hipspec_leave_python(void) {
    python_has_ended = 1;
    on_exit(end_process, NULL);
}

/* That leaves the destructor of hipStreamPerThread, which comes before any exit handler. It finds all work done. */

struct call {
    _Bool (*handler)(long value, word argument);
    word argument;
};

static void *call_handler(void *pending) {
    struct call *call = pending;
    usleep(5000); /* the runtime names its handler before it submits the packet */
    call->handler(0, call->argument);
    return NULL;
}

static word without_python(const char *name, word handler, word argument) {
    if (strcmp(name, "hsa_amd_signal_async_handler") == 0) {
        struct call *call = malloc(sizeof *call);
        *call = (struct call){(_Bool (*)(long, word))handler, argument};
        pthread_create(&(pthread_t){0}, NULL, call_handler, call);
    }
    return 0;
}
