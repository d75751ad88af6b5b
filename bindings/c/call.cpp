#include "call.h"

#include "sabot/error.h"

namespace sabot::c {
namespace {

void require_arguments(const MethodEntry& method, std::size_t given) {
    const std::size_t most = method.parameters.size();
    if (given > most) {
        throw InvalidValueError(method.full_name() + " takes at most " + std::to_string(most) +
                                (most == 1 ? " argument, not " : " arguments, not ") + std::to_string(given) +
                                ".");
    }
    if (given < most && !method.parameters[given].info.fallback)
        throw InvalidValueError(method.full_name() + ": " + method.parameters[given].info.name +
                                " is missing.");
}

}  // namespace

std::span<const char> Call::bytes_of(std::size_t index, std::size_t item_size, bool is_list) const {
    const std::string& name = method.parameters[index].info.name;
    const std::span bytes =
        items_of(static_cast<const char*>(arguments[index].value), arguments[index].size, name.c_str());
    if (is_list ? bytes.size() % item_size == 0 : bytes.size() == item_size) return bytes;
    throw InvalidValueError(method.full_name() + ": " + name + " takes " + (is_list ? "a multiple of " : "") +
                            std::to_string(item_size) + " bytes, not " + std::to_string(bytes.size()) + ".");
}

void call_method(const MethodEntry& method, sabot_handle world, sabot_id id,
                 std::span<const sabot_argument> arguments, std::span<char> result, std::int32_t* count) {
    require_arguments(method, arguments.size());
    if (method.result.is_list) {
        SABOT_REQUIRED(count);
    } else if (result.size() != method.result.size) {
        throw InvalidValueError(method.full_name() + " gives " + std::to_string(method.result.size) +
                                " bytes, not " + std::to_string(result.size()) + ".");
    }
    method.run({method, world, *open<HostedWorld>(world), id, arguments, result, count});
}

}  // namespace sabot::c

using namespace sabot::c;

sabot_status sabot_find_method(const char* class_name, const char* name, sabot_method* method) {
    return guarded([&] {
        SABOT_REQUIRED(method) =
            method_named(class_named(text_of(class_name, "class_name")), text_of(name, "name"));
    });
}

sabot_status sabot_call(sabot_handle world, sabot_id id, sabot_method method, const sabot_argument* arguments,
                        int32_t argument_count, void* result, int32_t size, int32_t* count) {
    return guarded([&] {
        call_method(method_at(method), world, id, SABOT_ITEMS(arguments, argument_count),
                    items_of(static_cast<char*>(result), size, "result"), count);
    });
}
