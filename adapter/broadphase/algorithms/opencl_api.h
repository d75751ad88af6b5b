#pragma once

#include <CL/cl.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <type_traits>

// The little of OpenCL 1.2 that we call. It is loaded on first use, so Sabot builds and runs without it.

namespace sabot::adapter::opencl {

/// Releases an object with the function that it was given.
template <class Handle>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, cl_int(CL_API_CALL*)(Handle)>;

using Queue = Owned<cl_command_queue>;
using Kernel = Owned<cl_kernel>;
using Memory = Owned<cl_mem>;

/// A GPU if there is one, or else the first device, with a context that lasts as long as the process.
class Device {
public:
    /// Throws InvalidOperationError, which says what is missing.
    static const Device& get();

    /// Throws InvalidOperationError with the compiler's log. The program is never released.
    cl_program compile(const char* source) const;
    Kernel make_kernel(cl_program program, const char* name) const;
    Memory make_buffer(std::size_t bytes) const;
    Queue make_queue() const;

    // These run in order, and throw InvalidOperationError with the name of the call that failed. Copies wait.

    void write(const Queue& queue, const Memory& buffer, const void* data, std::size_t bytes) const;
    void read(const Queue& queue, const Memory& buffer, void* data, std::size_t bytes) const;
    /// Starts at least `items` work items. Buffers are passed by their handles.
    template <class... Arguments>
    void run(const Queue& queue, const Kernel& kernel, std::size_t items,
             const Arguments&... arguments) const {
        std::uint32_t index = 0;
        // NOLINTNEXTLINE(bugprone-sizeof-expression): OpenCL takes a buffer as the bytes of its handle.
        (set_argument(kernel, index++, &arguments, sizeof(Arguments)), ...);
        launch(queue, kernel, items);
    }

private:
    struct Functions;

    Device();
    void set_argument(const Kernel& kernel, std::uint32_t index, const void* value, std::size_t bytes) const;
    void launch(const Queue& queue, const Kernel& kernel, std::size_t items) const;

    const Functions& cl_;
    cl_device_id device_ = nullptr;
    cl_context context_ = nullptr;
};

}  // namespace sabot::adapter::opencl
