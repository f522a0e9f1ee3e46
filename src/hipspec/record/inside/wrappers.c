/* Preloaded into a recorded program. wrappers.py adds a WRAP line for each HIP function. */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdint.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

typedef unsigned long word;
#define LIST(...) __VA_ARGS__

void hipspec_start_python(void);
void (*hipspec_before)(int thread, int function, void *arguments), (*hipspec_after)(int thread, word result);
static _Atomic int threads = 1; /* the main thread is 1 */
static _Thread_local int thread, is_inside; /* the runtime calls its own functions too */

/* RTLD_NEXT would miss a runtime that came with a library which the program opened itself. */
static void *find(const char *symbol) {
    const char *library = strstr(symbol, "hiprtc") ? "libhiprtc.so" : "libamdhip64.so";
    return dlsym(RTLD_NEXT, symbol) ?: dlsym(dlopen(library, RTLD_LAZY | RTLD_NOLOAD), symbol);
}

static int number_thread(void) { return syscall(SYS_gettid) == getpid() ? 1 : ++threads; }

#define WRAP(number, symbol, Result, parameters, fields, arguments)    \
    Result symbol parameters {                                         \
        static Result(*real) parameters;                               \
        if (!real) real = find(#symbol);                               \
        if (is_inside) return real arguments;                          \
        struct __attribute__((packed)) {fields} given = {LIST arguments}; \
        is_inside = 1, thread = thread ?: number_thread();             \
        hipspec_start_python();                                        \
        if (hipspec_before) hipspec_before(thread, number, &given);    \
        Result result = real arguments;                                \
        if (hipspec_after) hipspec_after(thread, (word)result);        \
        is_inside = 0;                                                 \
        return result;                                                 \
    }

/* A program registers its kernels before main, which is too early to start Python. */
struct registration {
    struct registration *earlier;
    word kind, first, second, name, result;
} *hipspec_registered;

#define REGISTER(kind, symbol)                                                                          \
    word symbol(word a, word b, word c, word d, word e, word f, word g, word h, word i, word j) {       \
        word (*real)(word, word, word, word, word, word, word, word, word, word) = find(#symbol);       \
        struct registration *note = __builtin_malloc(sizeof *note);                                     \
        *note = (struct registration){0, kind, a, b, d, real(a, b, c, d, e, f, g, h, i, j)};            \
        do note->earlier = hipspec_registered;                                                          \
        while (!__sync_bool_compare_and_swap(&hipspec_registered, note->earlier, note));                \
        return note->result;                                                                            \
    }

REGISTER(0, __hipRegisterFatBinary)
REGISTER(1, __hipRegisterFunction)
REGISTER(1, __hipRegisterVar)
