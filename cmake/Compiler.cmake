# Flags for everything compiled here, dependencies included.

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(NOT EMSCRIPTEN)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

# A fused multiply-add rounds once instead of twice, so machines with and without it would disagree.
if(MSVC)
  set(SABOT_STRICT_FLOAT /fp:precise)
  set(SABOT_WARNINGS /W4)
else()
  set(SABOT_STRICT_FLOAT -ffp-contract=off)
  set(SABOT_WARNINGS -Wall -Wextra -Wshadow)
  add_compile_options(-fno-fast-math -fno-math-errno)
endif()
add_compile_options(${SABOT_STRICT_FLOAT})

# GCC 12 sees an overlap in every "literal" + std::string (GCC bug 105329), and takes the
# sources of a unity build for headers.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  list(APPEND SABOT_WARNINGS -Wno-restrict -Wno-subobject-linkage)
endif()

if(SABOT_WARNINGS_AS_ERRORS)
  list(APPEND SABOT_WARNINGS $<IF:$<BOOL:${MSVC}>,/WX,-Werror>)
endif()

if(SABOT_SANITIZE)
  add_compile_options(-fsanitize=${SABOT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${SABOT_SANITIZE})
endif()
