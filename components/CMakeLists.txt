sabot_layer(components EXPOSES sabot_meshgen USES sabot_adapter)
sabot_order_folders(reflection state objects bodies colliders articulations joints events queries characters
  vehicles soft ik arrays camera world snapshots catalog)
sabot_everyday_code(
  FOLDERS reflection state objects bodies colliders joints events queries characters world catalog
  EXCEPT objects/audit.cpp bodies/audit.cpp bodies/saving.cpp colliders/audit.cpp colliders/saving.cpp
    joints/audit.cpp joints/saving.cpp events/audit.cpp events/saving.cpp characters/audit.cpp characters/saving.cpp
    joints/tables.cpp catalog/tables.cpp
  FILES articulations/couplings.cpp articulations/upkeep.cpp vehicles/vehicles.cpp soft/soft_bodies.cpp
    snapshots/backend_switch.cpp)
# Optimising this much instrumented code takes far longer than the tests spend in it.
if(SABOT_SANITIZE)
  target_compile_options(sabot_components PRIVATE -O0)
endif()

# A snapshot's warm part is read only by a build of the same sources.
set(root ${PROJECT_SOURCE_DIR})
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${root} ${root}/core/*.h ${root}/core/*.cpp
  ${root}/adapter/*.h ${root}/adapter/*.cpp ${root}/adapter/*.cl *.h *.cpp)
list(APPEND files cmake/Dependencies.cmake)
set(listing ${CMAKE_CURRENT_BINARY_DIR}/fingerprinted.txt)
set(output ${CMAKE_CURRENT_BINARY_DIR}/source_fingerprint.cpp)
file(GENERATE OUTPUT ${listing} CONTENT "${files}")
list(TRANSFORM files PREPEND ${root}/)
add_custom_command(OUTPUT ${output} DEPENDS ${files} ${listing} ${root}/cmake/Fingerprint.cmake
  COMMAND ${CMAKE_COMMAND} -DROOT=${root} -DLIST=${listing} -DOUTPUT=${output}
          -P ${root}/cmake/Fingerprint.cmake VERBATIM)
target_sources(sabot_components PRIVATE ${output})
