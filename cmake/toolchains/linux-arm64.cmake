set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
find_program(CMAKE_C_COMPILER NAMES aarch64-conda-linux-gnu-gcc aarch64-linux-gnu-gcc REQUIRED)
find_program(CMAKE_CXX_COMPILER NAMES aarch64-conda-linux-gnu-g++ aarch64-linux-gnu-g++ REQUIRED)

# QEMU needs the folder that holds the target's lib.
execute_process(COMMAND ${CMAKE_C_COMPILER} -print-file-name=libc.so.6 OUTPUT_VARIABLE libc
                OUTPUT_STRIP_TRAILING_WHITESPACE)
file(REAL_PATH ${libc} libc)
cmake_path(SET target_root NORMALIZE ${libc}/../..)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -L ${target_root})
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static-libstdc++ -static-libgcc")

# Silences a note about how compilers older than GCC 10.1 passed some structs.
set(CMAKE_CXX_FLAGS_INIT -Wno-psabi)
