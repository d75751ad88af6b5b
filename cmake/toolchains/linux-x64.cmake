# conda-forge's GCC, which scripts/release installs with the headers and libraries of an old glibc, or else
# the machine's own.
find_program(CMAKE_C_COMPILER NAMES x86_64-conda-linux-gnu-gcc cc REQUIRED)
find_program(CMAKE_CXX_COMPILER NAMES x86_64-conda-linux-gnu-g++ c++ REQUIRED)

# Neither the Python module nor the tests may need this compiler's runtime, which is newer than the machine's.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static-libstdc++ -static-libgcc")
set(CMAKE_MODULE_LINKER_FLAGS_INIT "${CMAKE_EXE_LINKER_FLAGS_INIT} -Wl,--exclude-libs,ALL")
