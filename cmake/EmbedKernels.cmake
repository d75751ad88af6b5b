# Writes a C++ file that defines gpu::kernel_source. It holds numbers, since MSVC limits the length of a string.
#   cmake -DFILES=<a;b> -DOUTPUT=<file> -P EmbedKernels.cmake

set(cases "")
foreach(file IN LISTS FILES)
  cmake_path(GET file FILENAME name)
  file(READ ${file} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(APPEND cases "    if (name == \"${name}\") {\n        static const char text[]{${bytes}0};\n        return text;\n    }\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"gpu/kernels/sources.h\"\n\n"
  "const char* sabot::adapter::gpu::kernel_source(std::string_view name) {\n${cases}    return nullptr;\n}\n")
