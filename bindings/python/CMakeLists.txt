find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m pybind11 --cmakedir
                OUTPUT_VARIABLE pybind11_folder OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
find_package(pybind11 3.0 CONFIG REQUIRED HINTS ${pybind11_folder})

Python_add_library(sabot_python MODULE WITH_SOABI)
sabot_add_sources(sabot_python)
# All the folders are one file, since each would parse pybind11 again.
set_target_properties(sabot_python PROPERTIES UNITY_BUILD_MODE BATCH UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(sabot_python PRIVATE native)
target_link_libraries(sabot_python PRIVATE sabot pybind11::headers)
sabot_use_internals(sabot_python components)
target_compile_definitions(sabot_python PRIVATE SABOT_VERSION="${PROJECT_VERSION}")

# pybind11's headers take most of the build time, so they are compiled lightly: nothing here is hot.
set_target_properties(sabot_python PROPERTIES OUTPUT_NAME _core)
target_compile_options(sabot_python PRIVATE ${SABOT_WARNINGS}
  $<IF:$<BOOL:${MSVC}>,/bigobj,$<$<NOT:$<CONFIG:Debug>>:-O1>>)

install(TARGETS sabot_python LIBRARY DESTINATION sabot COMPONENT python EXCLUDE_FROM_ALL)

# The libraries of the Unity package that the wheel carries.
set(SABOT_UNITY_PLUGINS "" CACHE PATH "A folder for each platform's library, to ship instead of this build's")
set(plugins sabot_tools/com.sabot.physics/Plugins)
if(SABOT_UNITY_PLUGINS)
  install(DIRECTORY ${SABOT_UNITY_PLUGINS}/ DESTINATION ${plugins} COMPONENT python EXCLUDE_FROM_ALL)
  return()
endif()
string(TOLOWER ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} platform)
string(REGEX REPLACE "x86_64|amd64" x64 platform ${platform})
string(REGEX REPLACE "aarch64" arm64 platform ${platform})
string(REGEX REPLACE "darwin.+" macos platform ${platform})
if(platform MATCHES "^(linux-x64|linux-arm64|windows-x64|macos)$")
  install(TARGETS sabot_native
    LIBRARY DESTINATION ${plugins}/${platform} COMPONENT python EXCLUDE_FROM_ALL
    RUNTIME DESTINATION ${plugins}/${platform} COMPONENT python EXCLUDE_FROM_ALL
    ARCHIVE COMPONENT native_archive EXCLUDE_FROM_ALL)
endif()
