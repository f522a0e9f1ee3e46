/* Preloaded into a HIP program, to run Python there. It needs no Python.h, and Python is never finalised. */

#include <dlfcn.h>
#include <locale.h>
#include <pthread.h>
#include <signal.h>

#define PYTHON(result, name) ((result (*)())dlsym(RTLD_DEFAULT, #name))

static char *library, *executable, *script, *program, *failures;
static _Thread_local int gil, is_starting;

static char *copy(const char *name) { return strdup(variable(name)); }

/* The program may clear its environment before its first HIP call. */
__attribute__((constructor)) static void read_environment(void) {
    if (script) return;
    library = copy("HIPSPEC_LIBPYTHON"), executable = copy("HIPSPEC_PYTHON");
    script = copy("HIPSPEC_INSIDE"), program = copy("HIPSPEC_PROGRAM"), failures = copy("HIPSPEC_FAILURES");
}

static void before_fork(void) { gil = PYTHON(int, PyGILState_Ensure)(), PYTHON(void, PyOS_BeforeFork)(); }
static void in_parent(void) { PYTHON(void, PyOS_AfterFork_Parent)(), PYTHON(void, PyGILState_Release)(gil); }
static void in_child(void) { PYTHON(void, PyOS_AfterFork_Child)(), PYTHON(void, PyGILState_Release)(gil); }

static void embed(void) {
    if (!*library)
        FAIL(failures, "%s has no shared library, so the virtual GPU cannot run inside a C++ program. Install it "
             "(Debian and Ubuntu: apt install libpython3-dev), or install hipspec with a Python that has one (pyenv, "
             "conda, uv).", executable);
    if (!dlopen(library, RTLD_NOW | RTLD_GLOBAL)) FAIL(failures, "cannot load Python into this program: %s", dlerror());
    const char *flags[] = {"Py_IsolatedFlag", "Py_NoSiteFlag", "Py_UTF8Mode"};
    for (int i = 0; i < 3; i++) *(int *)(dlsym(RTLD_DEFAULT, flags[i]) ?: &(int){0}) = 1;
    /* Python takes over the locale and SIGINT, which are the program's. */
    char *locale = strdup(setlocale(LC_CTYPE, NULL));
    struct sigaction interrupt;
    sigaction(SIGINT, NULL, &interrupt);
    PYTHON(void, Py_SetProgramName)(PYTHON(void *, Py_DecodeLocale)(executable, NULL));
    PYTHON(void, Py_InitializeEx)(0);
    PYTHON(int, PyRun_SimpleString)("import _signal");
    sigaction(SIGINT, &interrupt, NULL);
    setlocale(LC_CTYPE, locale);
    PYTHON(void *, PyEval_SaveThread)();
    pthread_atfork(before_fork, in_parent, in_child);
}

static void start(void) {
    is_starting = 1;
    read_environment();
    if (!PYTHON(int, Py_IsInitialized) || !PYTHON(int, Py_IsInitialized)()) embed();
    int held = PYTHON(int, PyGILState_Ensure)();
    if (PYTHON(int, PyRun_SimpleString)(script)) FAIL(failures, "Python failed inside %s.", program);
    PYTHON(void, PyGILState_Release)(held);
}

/* Runs inside.py, once, in the program's own interpreter if it has one. */
void hipspec_start_python(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    if (!is_starting) pthread_once(&once, start);
}

/* When a runtime's own loader starts the program, /proc/self/exe is that loader. Programs find their files by it. */
ssize_t readlink(const char *path, char *target, size_t size) {
    if (strcmp(path, "/proc/self/exe") || !program) return readlinkat(AT_FDCWD, path, target, size);
    size = strnlen(program, size);
    memcpy(target, program, size);
    return size;
}
