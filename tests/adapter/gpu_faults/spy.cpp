#include "adapter/gpu_faults/spy.h"

#include <CL/cl_layer.h>

#include <cstring>

sabot::Spy& sabot::spy() {
    static Spy the_spy;
    return the_spy;
}

namespace {

using sabot::spy;

const cl_icd_dispatch* driver = nullptr;

cl_int CL_API_CALL finish(cl_command_queue queue) {
    ++spy().waits;
    const cl_int status = driver->clFinish(queue);
    return spy().is_device_lost ? CL_OUT_OF_RESOURCES : status;
}

cl_int CL_API_CALL read(cl_command_queue queue, cl_mem buffer, cl_bool blocks, std::size_t offset,
                        std::size_t bytes, void* data, cl_uint count, const cl_event* before,
                        cl_event* event) {
    if (spy().is_device_lost) return CL_OUT_OF_RESOURCES;
    spy().waits += static_cast<int>(blocks);
    spy().bytes_down += bytes;
    return driver->clEnqueueReadBuffer(queue, buffer, blocks, offset, bytes, data, count, before, event);
}

cl_int CL_API_CALL write(cl_command_queue queue, cl_mem buffer, cl_bool blocks, std::size_t offset,
                         std::size_t bytes, const void* data, cl_uint count, const cl_event* before,
                         cl_event* event) {
    spy().waits += static_cast<int>(blocks);
    spy().bytes_up += bytes;
    return driver->clEnqueueWriteBuffer(queue, buffer, blocks, offset, bytes, data, count, before, event);
}

cl_mem CL_API_CALL create_buffer(cl_context context, cl_mem_flags flags, std::size_t bytes, void* data,
                                 cl_int* status) {
    if (bytes <= spy().largest_buffer) return driver->clCreateBuffer(context, flags, bytes, data, status);
    *status = CL_MEM_OBJECT_ALLOCATION_FAILURE;
    return nullptr;
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
cl_int CL_API_CALL clGetLayerInfo(cl_layer_info what, std::size_t room, void* value, std::size_t* size) {
    const cl_layer_api_version version = CL_LAYER_API_VERSION_100;
    if (what != CL_LAYER_API_VERSION || (value != nullptr && room < sizeof version)) return CL_INVALID_VALUE;
    if (value != nullptr) std::memcpy(value, &version, sizeof version);
    if (size != nullptr) *size = sizeof version;
    return CL_SUCCESS;
}

cl_int CL_API_CALL clInitLayer(cl_uint /*count*/, const cl_icd_dispatch* target, cl_uint* own_count,
                               const cl_icd_dispatch** own) {
    static cl_icd_dispatch calls{};
    driver = target;
    calls.clFinish = finish;
    calls.clEnqueueReadBuffer = read;
    calls.clEnqueueWriteBuffer = write;
    calls.clCreateBuffer = create_buffer;
    *own = &calls;
    *own_count = sizeof calls / sizeof calls.clFinish;
    return CL_SUCCESS;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
