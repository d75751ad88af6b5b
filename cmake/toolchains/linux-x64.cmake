# conda-forge's GCC, which scripts/release installs with the headers and libraries of an old glibc, or else
# the machine's own.
find_program(CMAKE_C_COMPILER NAMES x86_64-conda-linux-gnu-gcc cc REQUIRED)
find_program(CMAKE_CXX_COMPILER NAMES x86_64-conda-linux-gnu-g++ c++ REQUIRED)

# The Python module must not need this compiler's runtime either.
set(CMAKE_MODULE_LINKER_FLAGS_INIT "-static-libstdc++ -static-libgcc -Wl,--exclude-libs,ALL")
