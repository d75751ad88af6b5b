#include "opencl/device.h"

#include <algorithm>
#include <array>
#include <span>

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

/// Converts to whichever function pointer it initialises.
struct Symbol {
    Symbol(const Device& device, const char* name) {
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
            device.refuse(std::string("OpenCL is not installed (there is no ") + file + ")");
        if (address == nullptr) device.refuse(std::string(file) + " lacks " + name);
    }

    template <class Function>
    operator Function*() const {
        return reinterpret_cast<Function*>(address);
    }

    void* address = nullptr;
};

}  // namespace

struct Device::Functions {
    const Device& device;

    decltype(&clGetPlatformIDs) get_platforms = Symbol(device, "clGetPlatformIDs");
    decltype(&clGetDeviceIDs) get_devices = Symbol(device, "clGetDeviceIDs");
    decltype(&clGetDeviceInfo) get_device_info = Symbol(device, "clGetDeviceInfo");
    decltype(&clCreateContext) create_context = Symbol(device, "clCreateContext");
    decltype(&clCreateCommandQueue) create_queue = Symbol(device, "clCreateCommandQueue");
    decltype(&clCreateProgramWithSource) create_program = Symbol(device, "clCreateProgramWithSource");
    decltype(&clBuildProgram) build_program = Symbol(device, "clBuildProgram");
    decltype(&clGetProgramBuildInfo) get_build_info = Symbol(device, "clGetProgramBuildInfo");
    decltype(&clCreateKernel) create_kernel = Symbol(device, "clCreateKernel");
    decltype(&clCreateBuffer) create_buffer = Symbol(device, "clCreateBuffer");
    decltype(&clSetKernelArg) set_argument = Symbol(device, "clSetKernelArg");
    decltype(&clEnqueueNDRangeKernel) launch = Symbol(device, "clEnqueueNDRangeKernel");
    decltype(&clEnqueueWriteBuffer) write = Symbol(device, "clEnqueueWriteBuffer");
    decltype(&clEnqueueReadBuffer) read = Symbol(device, "clEnqueueReadBuffer");
    decltype(&clEnqueueCopyBuffer) copy = Symbol(device, "clEnqueueCopyBuffer");
    decltype(&clFinish) finish = Symbol(device, "clFinish");
    decltype(&clGetEventProfilingInfo) get_time = Symbol(device, "clGetEventProfilingInfo");
    decltype(&clReleaseCommandQueue) release_queue = Symbol(device, "clReleaseCommandQueue");
    decltype(&clReleaseKernel) release_kernel = Symbol(device, "clReleaseKernel");
    decltype(&clReleaseMemObject) release_buffer = Symbol(device, "clReleaseMemObject");
    decltype(&clReleaseEvent) release_event = Symbol(device, "clReleaseEvent");
};

Device::Device(std::string complaint, std::string advice)
    : complaint_(std::move(complaint)),
      advice_(std::move(advice)),
      cl_(std::make_shared<Functions>(Functions{*this})) {
    choose();
    if (device_ == nullptr) refuse("OpenCL has no device; install a GPU's driver, or PoCL for the CPU");
    name_ = info<std::array<char, 1024>>(device_, CL_DEVICE_NAME).data();
    cl_int status = CL_SUCCESS;
    context_ = cl_->create_context(nullptr, 1, &device_, nullptr, nullptr, &status);
    check(status, "clCreateContext");
}

template <class Value>
Value Device::info(cl_device_id device, cl_device_info what) const {
    Value value{};
    check(cl_->get_device_info(device, what, sizeof value, &value, nullptr), "clGetDeviceInfo");
    return value;
}

void Device::choose() {
    std::array<cl_platform_id, 16> platforms{};
    cl_uint platform_count = 0;
    if (cl_->get_platforms(platforms.size(), platforms.data(), &platform_count) != CL_SUCCESS) return;
    int best = -1;
    for (cl_platform_id platform :
         std::span(platforms).first(std::min<std::size_t>(platform_count, platforms.size()))) {
        std::array<cl_device_id, 16> devices{};
        cl_uint count = 0;
        if (cl_->get_devices(platform, CL_DEVICE_TYPE_ALL, devices.size(), devices.data(), &count) !=
            CL_SUCCESS)
            continue;
        for (cl_device_id device : std::span(devices).first(std::min<std::size_t>(count, devices.size()))) {
            const bool is_gpu = (info<cl_device_type>(device, CL_DEVICE_TYPE) & CL_DEVICE_TYPE_GPU) != 0;
            const int rank = !is_gpu ? 0 : info<cl_bool>(device, CL_DEVICE_HOST_UNIFIED_MEMORY) != 0 ? 1 : 2;
            if (rank > best) device_ = device;
            best = std::max(best, rank);
        }
    }
}

void Device::refuse(const std::string& cause) const {
    throw InvalidOperationError(complaint_ + ": " + cause + "." + advice_);
}

void Device::check(cl_int status, const char* call) const {
    if (status == CL_SUCCESS) return;
    const std::string detail = " (" + (call + (" gave OpenCL error " + std::to_string(status))) + ")";
    if (status == CL_MEM_OBJECT_ALLOCATION_FAILURE || status == CL_INVALID_BUFFER_SIZE ||
        status == CL_OUT_OF_HOST_MEMORY)
        refuse("the device '" + name_ + "' has too little memory" + detail);
    throw DeviceError(complaint_ + ": the device '" + name_ + "' was lost" + detail + "." + advice_);
}

bool Device::can_divide_exactly() const {
    return (info<cl_device_fp_config>(device_, CL_DEVICE_SINGLE_FP_CONFIG) &
            CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) != 0;
}

cl_program Device::compile(const char* source, const char* options) const {
    cl_int status = CL_SUCCESS;
    cl_program program = cl_->create_program(context_, 1, &source, nullptr, &status);
    check(status, "clCreateProgramWithSource");
    if (cl_->build_program(program, 1, &device_, options, nullptr, nullptr) == CL_SUCCESS) return program;
    std::string log(1 << 16, '\0');
    cl_->get_build_info(program, device_, CL_PROGRAM_BUILD_LOG, log.size() - 1, log.data(), nullptr);
    refuse(std::string("the driver could not compile it: ") + log.c_str());
}

Kernel Device::make_kernel(cl_program program, const char* name) const {
    cl_int status = CL_SUCCESS;
    Kernel kernel(cl_->create_kernel(program, name, &status), cl_->release_kernel);
    check(status, "clCreateKernel");
    return kernel;
}

Memory Device::make_buffer(std::size_t bytes) const {
    cl_int status = CL_SUCCESS;
    Memory buffer(cl_->create_buffer(context_, CL_MEM_READ_WRITE, bytes, nullptr, &status),
                  cl_->release_buffer);
    check(status, "clCreateBuffer");
    return buffer;
}

Queue Device::make_queue() const {
    cl_int status = CL_SUCCESS;
    Queue queue(cl_->create_queue(context_, device_, CL_QUEUE_PROFILING_ENABLE, &status), cl_->release_queue);
    check(status, "clCreateCommandQueue");
    return queue;
}

void Device::write(const Queue& queue, const Memory& buffer, std::size_t offset, const void* data,
                   std::size_t bytes) const {
    check(cl_->write(queue.get(), buffer.get(), CL_FALSE, offset, bytes, data, 0, nullptr, nullptr),
          "clEnqueueWriteBuffer");
}

void Device::read(const Queue& queue, const Memory& buffer, std::size_t offset, void* data,
                  std::size_t bytes) const {
    check(cl_->read(queue.get(), buffer.get(), CL_FALSE, offset, bytes, data, 0, nullptr, nullptr),
          "clEnqueueReadBuffer");
}

void Device::copy(const Queue& queue, const Memory& from, const Memory& to, std::size_t bytes) const {
    check(cl_->copy(queue.get(), from.get(), to.get(), 0, 0, bytes, 0, nullptr, nullptr),
          "clEnqueueCopyBuffer");
}

void Device::set_argument(const Kernel& kernel, std::uint32_t index, const void* value,
                          std::size_t bytes) const {
    check(cl_->set_argument(kernel.get(), index, bytes, value), "clSetKernelArg");
}

void Device::launch(const Queue& queue, const Kernel& kernel, std::size_t items, Event* timing) const {
    // One size for all, since PoCL compiles a kernel again for each.
    const std::size_t group = 64;
    const std::size_t total = (items / group + 1) * group;
    cl_event event = nullptr;
    check(cl_->launch(queue.get(), kernel.get(), 1, nullptr, &total, &group, 0, nullptr,
                      timing != nullptr ? &event : nullptr),
          "clEnqueueNDRangeKernel");
    if (timing != nullptr) *timing = Event(event, cl_->release_event);
}

void Device::finish(const Queue& queue) const { check(cl_->finish(queue.get()), "clFinish"); }
void Device::finish_quietly(const Queue& queue) const noexcept { cl_->finish(queue.get()); }

std::uint64_t Device::time_of(const Event& event, bool end) const {
    cl_ulong time = 0;
    check(cl_->get_time(event.get(), end ? CL_PROFILING_COMMAND_END : CL_PROFILING_COMMAND_START, sizeof time,
                        &time, nullptr),
          "clGetEventProfilingInfo");
    return time;
}

}  // namespace sabot::adapter::opencl
