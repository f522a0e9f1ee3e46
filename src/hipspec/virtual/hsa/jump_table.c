/* The body of libhsa-runtime64.so.1: every function jumps to the Python code that serves it. */

typedef unsigned long word;

/* No HSA function has more than 12 parameters, and each is an integer, a pointer or a one-word handle. */
#define PARAMETERS word a, word b, word c, word d, word e, word f, word g, word h, word i, word j, word k, word l
#define ARGUMENTS a, b, c, d, e, f, g, h, i, j, k, l

void (*hipspec_missing)(const char *name);
_Atomic int hipspec_calls_in_python;
_Atomic int hipspec_python_is_gone;

/* HIP's destructors run after Python's end. To them everything succeeds and all work is done. */
static word without_python(int is_wait, word condition, word value) {
    enum { NOT_EQUAL = 1 };
    /* The listener for printf waits for a change, and would take 0 for an order that nobody gave. */
    return is_wait && (unsigned)condition == NOT_EQUAL ? value : 0;
}

#define FORWARD(name)                                                                                   \
    word (*hipspec_##name)(PARAMETERS);                                                                 \
    word name(PARAMETERS) {                                                                             \
        word result = 0;                                                                                \
        ++hipspec_calls_in_python;                                                                      \
        if (hipspec_python_is_gone)                                                                     \
            result = without_python(__builtin_strncmp(#name, "hsa_signal_wait_", 16) == 0, b, c);       \
        else if (hipspec_##name)                                                                        \
            result = hipspec_##name(ARGUMENTS);                                                         \
        else                                                                                            \
            hipspec_missing(#name);                                                                     \
        --hipspec_calls_in_python;                                                                      \
        return result;                                                                                  \
    }
