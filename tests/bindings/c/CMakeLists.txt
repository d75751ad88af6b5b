# Plain C99 against the shared library, as a host would use it.
add_executable(c_tests c_tests.c)
set_target_properties(c_tests PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF
  RUNTIME_OUTPUT_DIRECTORY $<TARGET_FILE_DIR:sabot_native>)
target_compile_options(c_tests PRIVATE "$<IF:$<BOOL:${MSVC}>,/W4,-Wall;-Wextra;-Wpedantic>")
target_link_libraries(c_tests PRIVATE sabot_native)
add_test(NAME c_tests COMMAND c_tests ${PROJECT_SOURCE_DIR}/examples/unity/Assets/Scenes/Tower.unity
  WORKING_DIRECTORY ${PROJECT_BINARY_DIR})

if(CMAKE_SYSTEM_NAME MATCHES "Linux|Emscripten" AND NOT SABOT_SANITIZE)
  add_test(NAME c_exports COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_exports ${CMAKE_NM}
    $<TARGET_FILE:sabot_native> ${PROJECT_SOURCE_DIR}/bindings/c/include/sabot.h)
endif()
