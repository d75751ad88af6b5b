#pragma once

#include <CL/cl.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <type_traits>

#include "sabot/error.h"

// The little of OpenCL 1.2 that we call. It is loaded on first use, so Sabot builds and runs without it.

namespace sabot::adapter::opencl {

/// Releases an object with the function that it was given.
template <class Handle>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, cl_int(CL_API_CALL*)(Handle)>;

using Queue = Owned<cl_command_queue>;
using Kernel = Owned<cl_kernel>;
using Memory = Owned<cl_mem>;
using Event = Owned<cl_event>;

/// A call that the driver refused, for another reason than a want of memory.
class DeviceError : public InvalidOperationError {
public:
    using InvalidOperationError::InvalidOperationError;
};

/// A GPU with its own memory if there is one, or else any GPU, or else the first device. Its context is never
/// released. Whatever fails throws InvalidOperationError, which names the cause.
class Device {
public:
    /// Messages are `complaint`, the cause, and `advice`.
    Device(std::string complaint, std::string advice);

    [[noreturn]] void refuse(const std::string& cause) const;

    const std::string& name() const { return name_; }
    /// Whether it says that it can round quotients and roots correctly.
    bool can_divide_exactly() const;

    /// The program is never released. Drivers keep what they have compiled on disk.
    cl_program compile(const char* source, const char* options = "") const;
    Kernel make_kernel(cl_program program, const char* name) const;
    Memory make_buffer(std::size_t bytes) const;
    Queue make_queue() const;

    // These are done in order. The host's memory must stay as it is until `finish`.

    void write(const Queue& queue, const Memory& buffer, std::size_t offset, const void* data,
               std::size_t bytes) const;
    void read(const Queue& queue, const Memory& buffer, std::size_t offset, void* data,
              std::size_t bytes) const;
    void copy(const Queue& queue, const Memory& from, const Memory& to, std::size_t bytes) const;
    /// Starts at least `items` work items. `timing` may be null.
    void launch(const Queue& queue, const Kernel& kernel, std::size_t items, Event* timing = nullptr) const;
    /// Buffers are passed by their handles.
    template <class... Arguments>
    void run(const Queue& queue, const Kernel& kernel, std::size_t items,
             const Arguments&... arguments) const {
        std::uint32_t index = 0;
        (set_argument(kernel, index++, arguments), ...);
        launch(queue, kernel, items);
    }
    void finish(const Queue& queue) const;
    /// For when something has been thrown already.
    void finish_quietly(const Queue& queue) const noexcept;

    template <class Argument>
    void set_argument(const Kernel& kernel, std::uint32_t index, const Argument& value) const {
        // NOLINTNEXTLINE(bugprone-sizeof-expression): OpenCL takes a buffer as the bytes of its handle.
        set_argument(kernel, index, static_cast<const void*>(&value), sizeof(Argument));
    }
    /// When a finished launch ended, in nanoseconds of the device's clock, or when it began.
    std::uint64_t time_of(const Event& event, bool end) const;

private:
    struct Functions;

    void choose();
    template <class Value>
    Value info(cl_device_id device, cl_device_info what) const;
    void check(cl_int status, const char* call) const;
    void set_argument(const Kernel& kernel, std::uint32_t index, const void* value, std::size_t bytes) const;

    std::string complaint_;
    std::string advice_;
    std::shared_ptr<const Functions> cl_;
    cl_device_id device_ = nullptr;
    std::string name_;
    cl_context context_ = nullptr;
};

}  // namespace sabot::adapter::opencl
