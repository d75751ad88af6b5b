// The WebGL library is linked with the C library of whichever Emscripten the user's Unity has, and the
// layouts of `struct stat` and `struct timespec` differ between those. So it has its own of the functions
// that fill them in.

#include <dirent.h>
#include <emscripten.h>
#include <fcntl.h>
#include <stdint.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/// Gives the type, the size and the owner's permissions, which is all that Sabot asks about.
int stat(const char* restrict path, struct stat* restrict status) {
    DIR* const folder = opendir(path);
    if (folder != NULL) {
        *status = (struct stat){.st_mode = S_IFDIR | S_IRWXU};
        return closedir(folder);
    }
    const int file = open(path, O_RDONLY);
    if (file < 0) return -1;
    const mode_t permissions = S_IRUSR | (access(path, W_OK) == 0 ? S_IWUSR : 0);
    *status = (struct stat){.st_mode = S_IFREG | permissions, .st_size = lseek(file, 0, SEEK_END)};
    return close(file);
}

int lstat(const char* restrict path, struct stat* restrict status) {
    char start_of_target = 0;
    if (readlink(path, &start_of_target, 1) < 0) return stat(path, status);
    *status = (struct stat){.st_mode = S_IFLNK | S_IRWXU};
    return 0;
}

/// Sabot uses only the steady clock.
int clock_gettime(clockid_t clock, struct timespec* time) {
    (void)clock;
    const int64_t nanoseconds = (int64_t)(emscripten_get_now() * 1e6);
    *time = (struct timespec){.tv_sec = nanoseconds / 1000000000, .tv_nsec = nanoseconds % 1000000000};
    return 0;
}
