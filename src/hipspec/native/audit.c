/* An LD_AUDIT library. The loader asks it about each library that a process needs, before any code of the process runs. */

#include <limits.h>
#include <link.h>

static char **arguments, program[PATH_MAX];
static char *libraries; /* a line "name=path" for each library that launch.py chose, if it started this process */
static int is_running;

static int starts_with(const char *text, const char *start) { return strncmp(text, start, strlen(start)) == 0; }

static char *chosen(const char *name) {
    static char path[PATH_MAX];
    snprintf(path, sizeof path, "\n%s=", name);
    char *line = strstr(libraries, path);
    return line && sscanf(line + strlen(path), "%4095[^\n]", path) ? path : NULL;
}

/* Replaces this process by launch.py, which starts the program again with the right libraries. */
static void hand_over(char *library) {
    int count = 0;
    while (arguments[count]) count++;
    char *start[] = {variable("HIPSPEC_PYTHON"), "-IS", "-c", variable("HIPSPEC_LAUNCH"), library, program};
    char **command = calloc(sizeof start + (count + 1) * sizeof *command, 1);
    memcpy(mempcpy(command, start, sizeof start), arguments, count * sizeof *command);
    unsetenv("LD_AUDIT");
    execv(command[0], command);
    FAIL(variable("HIPSPEC_FAILURES"), "cannot start %s: %m", command[0]);
}

/* Children must inherit neither this process's libraries nor what was preloaded into it. */
static void forget_choices(void) {
    char *preloads = variable("LD_PRELOAD"), *users = strchr(preloads, ':');
    if (!*variable("HIPSPEC_LIBRARIES")) return;
    *variable("HIPSPEC_LIBRARIES") = 0;
    if (users) memmove(preloads, users + 1, strlen(users));
}

__attribute__((constructor)) static void start(int count, char **values) {
    arguments = values;
    libraries = strdup(variable("HIPSPEC_LIBRARIES"));
    if (*libraries) strncpy(program, chosen("program"), sizeof program - 1);
    else if (readlink("/proc/self/exe", program, sizeof program - 1) > 0 && starts_with(basename(program), "python"))
        hand_over(""); /* Python loads HIP when it is too late to start again */
}

unsigned la_version(unsigned version) { return 1; }

void la_activity(uintptr_t *cookie, unsigned activity) {
    if (activity == LA_ACT_CONSISTENT && !is_running++) forget_choices();
}

char *la_objsearch(const char *wanted, uintptr_t *cookie, unsigned stage) {
    static char beside[PATH_MAX];
    char *name = basename(wanted), *asker = ((struct link_map *)*cookie)->l_name, *folder;
    if (stage != LA_SER_ORIG) return (char *)wanted;
    int is_hsa = starts_with(name, "libhsa-runtime64");
    if (chosen(name)) {
        if (is_hsa) note(variable("HIPSPEC_USERS"), program);
        return chosen(name);
    }
    if (is_hsa || starts_with(name, "libamdhip64") || starts_with(name, "libhiprtc.so")) {
        if (!is_running && !chosen("final")) {
            forget_choices();
            hand_over(name);
        }
        if (*libraries)
            FAIL(variable("HIPSPEC_FAILURES"), "%s needs %s, which is no library of the runtime in %s. Give --rocm "
                 "one that has it.", program, name, chosen("folder"));
        FAIL(variable("HIPSPEC_FAILURES"), "%s loads %s while it runs, which is too late to choose a runtime for a "
             "child process. Give this program to `hipspec exec` itself.", program, name);
    }
    /* A Debian root's libraries name no search path. */
    if ((folder = chosen("folder")) && starts_with(asker, folder) && name == wanted) {
        snprintf(beside, sizeof beside, "%s%s", folder, name);
        if (access(beside, R_OK) == 0) return beside;
    }
    return (char *)wanted;
}
