if(NOT UNIX)
  message(STATUS "sabot_bench needs fork(), so it is not built for this system")
  return()
endif()

include_directories(.)

add_library(sabot_bench_suite STATIC
  drivers/engines.cpp scenes/drawn_parts.cpp scenes/everyday_bodies.cpp scenes/everyday_joints.cpp
  scenes/everyday_queries.cpp scenes/game_scenes.cpp scenes/scenes.cpp suite/child_process.cpp
  suite/everyday_suite.cpp suite/measure.cpp suite/options.cpp suite/quality.cpp suite/ratio_table.cpp
  suite/report.cpp suite/results.cpp suite/suite.cpp suite/text.cpp)
target_compile_options(sabot_bench_suite PUBLIC ${SABOT_WARNINGS})
target_link_libraries(sabot_bench_suite PUBLIC sabot)
# None of this is timed, so it may as well compile quickly.
target_compile_options(sabot_bench_suite PRIVATE -O1)

# Each driver is a target of its own, so that its engine's flags and headers reach no other file.
function(sabot_bench_driver engine)
  set(target sabot_bench_${engine})
  file(GLOB sources drivers/${engine}_*.cpp)
  add_library(${target} OBJECT ${sources})
  target_include_directories(${target} PRIVATE $<TARGET_PROPERTY:sabot,INTERFACE_INCLUDE_DIRECTORIES>)
  target_compile_options(${target} PRIVATE ${SABOT_WARNINGS})
  target_link_libraries(${target} PRIVATE ${ARGN})
  target_link_libraries(sabot_bench_suite PRIVATE ${target})
endfunction()

sabot_bench_driver(sabot)
sabot_bench_driver(bullet sabot_bullet)
include(Peers.cmake)

# See drivers/bullet_math.h.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  foreach(function IN ITEMS 3sinEf 3cosEf 3powEff)
    target_link_options(sabot_bench_suite INTERFACE LINKER:--wrap=_ZN5sabot11bullet_math${function})
  endforeach()
endif()

add_executable(sabot_bench suite/main.cpp)
target_link_libraries(sabot_bench PRIVATE sabot_bench_suite)

add_executable(sabot_obj_bench programs/obj_import.cpp)
target_compile_options(sabot_obj_bench PRIVATE ${SABOT_WARNINGS})
target_link_libraries(sabot_obj_bench PRIVATE sabot)
sabot_use_internals(sabot_obj_bench meshgen)

# Built only on request, because Boost's headers, if they are installed, are slow to compile.
add_executable(sabot_broad_phase_bench EXCLUDE_FROM_ALL programs/broad_phase.cpp)
target_compile_options(sabot_broad_phase_bench PRIVATE ${SABOT_WARNINGS})
target_link_libraries(sabot_broad_phase_bench PRIVATE sabot)
sabot_use_internals(sabot_broad_phase_bench adapter)

if(SABOT_BUILD_TESTS)
  enable_testing()
  add_executable(benchmark_tests tests/benchmark_test.cpp)
  target_compile_options(benchmark_tests PRIVATE -O0)
  target_link_libraries(benchmark_tests PRIVATE sabot_bench_suite GTest::gtest_main)
  add_test(NAME benchmark_tests COMMAND benchmark_tests --gtest_brief=1)
endif()

add_executable(sabot_snapshot_bench EXCLUDE_FROM_ALL programs/snapshots.cpp)
target_link_libraries(sabot_snapshot_bench PRIVATE sabot)
