/* The start of audit.c and of embedding.c: how they tell the supervisor what happened, as `Settings.report` does. */

#define _GNU_SOURCE
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char *variable(const char *name) { return getenv(name) ?: ""; }

static void note(const char *file, const char *text) {
    int descriptor = open(file, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
    dprintf(descriptor, "%s\n", text);
    close(descriptor);
}

#define FAIL(failures, ...)                                         \
    do {                                                            \
        char message[8192];                                         \
        snprintf(message, sizeof message, "hipspec: " __VA_ARGS__); \
        note(failures, message);                                    \
        dprintf(2, "%s\n", message);                                \
        _exit(3);                                                   \
    } while (0)
