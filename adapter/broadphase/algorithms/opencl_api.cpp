#include "broadphase/algorithms/opencl_api.h"

#include <algorithm>
#include <array>
#include <string>

#include "sabot/error.h"

#ifdef _WIN32
// Declared here because the macros of windows.h would reach the rest of this folder's unity build.
struct HINSTANCE__;
extern "C" __declspec(dllimport) HINSTANCE__* __stdcall LoadLibraryA(const char*);
extern "C" __declspec(dllimport) long long(__stdcall* __stdcall GetProcAddress(HINSTANCE__*, const char*))();
#else
#include <dlfcn.h>
#endif

namespace sabot::adapter::opencl {
namespace {

[[noreturn]] void unavailable(const std::string& reason) {
    throw InvalidOperationError("The broad phase 'opencl' cannot run: " + reason + ".");
}

void check(cl_int status, const char* call) {
    if (status != CL_SUCCESS) unavailable(call + (" failed with OpenCL error " + std::to_string(status)));
}

/// Converts to whichever function pointer it initialises.
struct Symbol {
    explicit Symbol(const char* name) {
#ifdef _WIN32
        constexpr const char* file = "OpenCL.dll";
        static HINSTANCE__* const library = LoadLibraryA(file);
        if (library != nullptr) address = reinterpret_cast<void*>(GetProcAddress(library, name));
#elif defined(__EMSCRIPTEN__)
        constexpr const char* file = "OpenCL in a browser";
        constexpr const void* library = nullptr;
#else
#ifdef __APPLE__
        constexpr const char* file = "/System/Library/Frameworks/OpenCL.framework/OpenCL";
#else
        constexpr const char* file = "libOpenCL.so.1";
#endif
        static void* const library = dlopen(file, RTLD_NOW | RTLD_LOCAL);
        if (library != nullptr) address = dlsym(library, name);
#endif
        if (library == nullptr)
            unavailable(std::string("OpenCL is not installed (there is no ") + file + ")");
        if (address == nullptr) unavailable(std::string(file) + " lacks " + name);
    }

    template <class Function>
    operator Function*() const {
        return reinterpret_cast<Function*>(address);
    }

    void* address = nullptr;
};

}  // namespace

struct Device::Functions {
    static const Functions& get() {
        static const Functions functions;
        return functions;
    }

    decltype(&clGetPlatformIDs) get_platforms = Symbol("clGetPlatformIDs");
    decltype(&clGetDeviceIDs) get_devices = Symbol("clGetDeviceIDs");
    decltype(&clCreateContext) create_context = Symbol("clCreateContext");
    decltype(&clCreateCommandQueue) create_queue = Symbol("clCreateCommandQueue");
    decltype(&clCreateProgramWithSource) create_program = Symbol("clCreateProgramWithSource");
    decltype(&clBuildProgram) build_program = Symbol("clBuildProgram");
    decltype(&clGetProgramBuildInfo) get_build_info = Symbol("clGetProgramBuildInfo");
    decltype(&clCreateKernel) create_kernel = Symbol("clCreateKernel");
    decltype(&clCreateBuffer) create_buffer = Symbol("clCreateBuffer");
    decltype(&clSetKernelArg) set_argument = Symbol("clSetKernelArg");
    decltype(&clEnqueueNDRangeKernel) launch = Symbol("clEnqueueNDRangeKernel");
    decltype(&clEnqueueWriteBuffer) write = Symbol("clEnqueueWriteBuffer");
    decltype(&clEnqueueReadBuffer) read = Symbol("clEnqueueReadBuffer");
    decltype(&clReleaseCommandQueue) release_queue = Symbol("clReleaseCommandQueue");
    decltype(&clReleaseKernel) release_kernel = Symbol("clReleaseKernel");
    decltype(&clReleaseMemObject) release_buffer = Symbol("clReleaseMemObject");
};

const Device& Device::get() {
    static const Device device;
    return device;
}

Device::Device() : cl_(Functions::get()) {
    std::array<cl_platform_id, 16> platforms{};
    cl_uint count = 0;
    if (cl_.get_platforms(platforms.size(), platforms.data(), &count) != CL_SUCCESS) count = 0;
    for (const cl_device_type kind : std::array<cl_device_type, 2>{CL_DEVICE_TYPE_GPU, CL_DEVICE_TYPE_ALL}) {
        for (std::size_t i = 0; i < std::min<std::size_t>(count, platforms.size()) && device_ == nullptr;
             ++i) {
            if (cl_.get_devices(platforms[i], kind, 1, &device_, nullptr) != CL_SUCCESS) device_ = nullptr;
        }
    }
    if (device_ == nullptr) unavailable("OpenCL has no device; install a GPU's driver, or PoCL for the CPU");
    cl_int status = CL_SUCCESS;
    context_ = cl_.create_context(nullptr, 1, &device_, nullptr, nullptr, &status);
    check(status, "clCreateContext");
}

cl_program Device::compile(const char* source) const {
    cl_int status = CL_SUCCESS;
    cl_program program = cl_.create_program(context_, 1, &source, nullptr, &status);
    check(status, "clCreateProgramWithSource");
    if (cl_.build_program(program, 1, &device_, "", nullptr, nullptr) == CL_SUCCESS) return program;
    std::string log(1 << 16, '\0');
    cl_.get_build_info(program, device_, CL_PROGRAM_BUILD_LOG, log.size() - 1, log.data(), nullptr);
    unavailable(std::string("the driver could not compile it: ") + log.c_str());
}

Kernel Device::make_kernel(cl_program program, const char* name) const {
    cl_int status = CL_SUCCESS;
    Kernel kernel(cl_.create_kernel(program, name, &status), cl_.release_kernel);
    check(status, "clCreateKernel");
    return kernel;
}

Memory Device::make_buffer(std::size_t bytes) const {
    cl_int status = CL_SUCCESS;
    Memory buffer(cl_.create_buffer(context_, CL_MEM_READ_WRITE, bytes, nullptr, &status),
                  cl_.release_buffer);
    check(status, "clCreateBuffer");
    return buffer;
}

Queue Device::make_queue() const {
    cl_int status = CL_SUCCESS;
    Queue queue(cl_.create_queue(context_, device_, 0, &status), cl_.release_queue);
    check(status, "clCreateCommandQueue");
    return queue;
}

void Device::write(const Queue& queue, const Memory& buffer, const void* data, std::size_t bytes) const {
    check(cl_.write(queue.get(), buffer.get(), CL_TRUE, 0, bytes, data, 0, nullptr, nullptr),
          "clEnqueueWriteBuffer");
}

void Device::read(const Queue& queue, const Memory& buffer, void* data, std::size_t bytes) const {
    check(cl_.read(queue.get(), buffer.get(), CL_TRUE, 0, bytes, data, 0, nullptr, nullptr),
          "clEnqueueReadBuffer");
}

void Device::set_argument(const Kernel& kernel, std::uint32_t index, const void* value,
                          std::size_t bytes) const {
    check(cl_.set_argument(kernel.get(), index, bytes, value), "clSetKernelArg");
}

void Device::launch(const Queue& queue, const Kernel& kernel, std::size_t items) const {
    // One size for all, since PoCL compiles a kernel again for each.
    const std::size_t group = 64;
    const std::size_t total = (items / group + 1) * group;
    check(cl_.launch(queue.get(), kernel.get(), 1, nullptr, &total, &group, 0, nullptr, nullptr),
          "clEnqueueNDRangeKernel");
}

}  // namespace sabot::adapter::opencl
