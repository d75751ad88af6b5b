#include "suite/child_process.h"

#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <system_error>
#include <type_traits>

namespace sabot::bench {
namespace {

struct Reply {
    std::optional<Measurement> measurement;
    char error[320] = {};
};

static_assert(std::is_trivially_copyable_v<Reply>);

/// A pipe may deliver it in pieces.
bool receive(int pipe_end, Reply& reply) {
    for (std::size_t done = 0; done < sizeof reply;) {
        const ssize_t count = read(pipe_end, reinterpret_cast<char*>(&reply) + done, sizeof reply - done);
        if (count <= 0) return false;
        done += count;
    }
    return true;
}

[[noreturn]] void reply_and_exit(const std::function<Measurement()>& work, int pipe_end) {
    Reply reply;
    try {
        reply.measurement = work();
    } catch (const std::exception& error) {
        std::snprintf(reply.error, sizeof reply.error, "%s", error.what());
    }
    // A plain exit would flush the parent's buffered output a second time.
    _exit(write(pipe_end, &reply, sizeof reply) == sizeof reply ? 0 : 1);
}

}  // namespace

Measurement in_child_process(const std::function<Measurement()>& work) {
    int ends[2];
    if (pipe(ends) != 0) throw std::system_error(errno, std::generic_category(), "cannot open a pipe");
    const pid_t child = fork();
    if (child == 0) reply_and_exit(work, ends[1]);
    const int fork_error = errno;
    close(ends[1]);

    Reply reply;
    const bool replied = receive(ends[0], reply);
    close(ends[0]);
    if (child < 0) throw std::system_error(fork_error, std::generic_category(), "cannot start a process");
    int status = 0;
    waitpid(child, &status, 0);

    if (WIFSIGNALED(status)) throw std::runtime_error(strsignal(WTERMSIG(status)));
    if (!replied) throw std::runtime_error("exited with status " + std::to_string(WEXITSTATUS(status)));
    if (!reply.measurement) throw std::runtime_error(reply.error);
    return *reply.measurement;
}

}  // namespace sabot::bench
