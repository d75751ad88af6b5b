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
