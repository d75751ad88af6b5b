# Emscripten's own toolchain file, with WebAssembly's exceptions and SIMD.
find_program(SABOT_EM_CONFIG em-config REQUIRED)
execute_process(COMMAND ${SABOT_EM_CONFIG} EMSCRIPTEN_ROOT OUTPUT_VARIABLE emscripten
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
include(${emscripten}/cmake/Modules/Platform/Emscripten.cmake)

set(CMAKE_C_FLAGS_INIT -msimd128)
set(CMAKE_CXX_FLAGS_INIT "-msimd128 -fwasm-exceptions")
# For the tests: the machine's files, and a stack below the data, so that outgrowing its 64 KB traps. Above -O1
# the link needs a newer Binaryen than conda-forge's Emscripten has.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-O1 -sNODERAWFS -sALLOW_MEMORY_GROWTH -Wl,--stack-first")
