# Each layer compiles against only the layers it names; together they form the one library users link.

include(GNUInstallDirs)

add_library(sabot STATIC
  $<TARGET_OBJECTS:sabot_libyaml> $<TARGET_OBJECTS:sabot_yyjson> $<TARGET_OBJECTS:sabot_tinyobjloader>
  $<TARGET_OBJECTS:sabot_model_libraries> $<TARGET_OBJECTS:sabot_pugixml>)
add_library(sabot::sabot ALIAS sabot)
target_compile_features(sabot PUBLIC cxx_std_20)
# The vector operators are inline, so the linker may pick a user's copy of them.
target_compile_options(sabot INTERFACE ${SABOT_STRICT_FLOAT})
target_include_directories(sabot INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(sabot PUBLIC Threads::Threads ${CMAKE_DL_LIBS})

# Adds the sources in and below the current folder. Those of one folder are compiled as one file, which
# halves the build time and lets the step inline across files.
function(sabot_add_sources target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER "in/${folder}" group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# The system maps a program's code 64 KB or more at a time, so what nearly every program runs comes first in the
# library, side by side. Strewn among the rest, it brings in megabytes. `everyday` matches those object files.
function(sabot_add_objects target everyday)
  get_target_property(objects sabot SOURCES)
  list(PREPEND objects "$<FILTER:$<TARGET_OBJECTS:${target}>,INCLUDE,${everyday}>")
  list(APPEND objects "$<FILTER:$<TARGET_OBJECTS:${target}>,EXCLUDE,${everyday}>")
  set_target_properties(sabot PROPERTIES SOURCES "${objects}")
endfunction()

sabot_add_objects(sabot_bullet ${SABOT_EVERYDAY_BULLET})
sabot_add_objects(sabot_highway targets.cc)

# Names the everyday code of the current layer: FOLDERS, EXCEPT for some of their files, and FILES of other folders.
function(sabot_everyday_code)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "FOLDERS;EXCEPT;FILES")
  foreach(folder IN LISTS arg_FOLDERS)
    file(GLOB sources ${folder}/*.cpp)
    string(MAKE_C_IDENTIFIER "everyday/${folder}" group)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_source_files_properties(${arg_FILES} PROPERTIES UNITY_GROUP everyday_strays)
  set_source_files_properties(${arg_EXCEPT} PROPERTIES UNITY_GROUP seldom_run)
endfunction()

# Declares the current folder as the layer sabot_<name>. Its include/ folder is what higher layers see,
# and include/sabot/ is what users see. EXPOSES names the layers that show in those headers; USES, the rest.
function(sabot_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "EXPOSES;USES")
  set(target sabot_${name})
  add_library(${target} OBJECT)
  sabot_add_sources(${target})
  target_include_directories(${target} PUBLIC include PRIVATE .)
  target_link_libraries(${target} PUBLIC ${arg_EXPOSES} PRIVATE ${arg_USES})
  target_compile_options(${target} PRIVATE ${SABOT_WARNINGS})
  if(name IN_LIST SABOT_UNOPTIMISED_LAYERS)
    target_compile_options(${target} PRIVATE -O0)
  endif()
  sabot_add_objects(${target} "unity_everyday_|_walks.cpp|solver/kernels.cpp")

  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/include/sabot)
    target_include_directories(sabot INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
    if(NOT SKBUILD)
      install(DIRECTORY include/sabot TYPE INCLUDE)
    endif()
  endif()
endfunction()

# Names the folders of the current layer, lowest first. The build fails if a file includes one from a later folder.
function(sabot_order_folders)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME layer)
  list(JOIN ARGN , order)
  set(script ${PROJECT_SOURCE_DIR}/cmake/CheckFolderOrder.cmake)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS *.h *.cpp)
  add_custom_command(OUTPUT folder_order.checked DEPENDS ${files} ${script}
    COMMAND ${CMAKE_COMMAND} -DLAYER=${CMAKE_CURRENT_SOURCE_DIR} -DORDER=${order} -P ${script}
    COMMAND ${CMAKE_COMMAND} -E touch folder_order.checked
    COMMENT "Checking the includes between the folders of ${layer}" VERBATIM)
  add_custom_target(sabot_${layer}_folder_order DEPENDS folder_order.checked)
  add_dependencies(sabot sabot_${layer}_folder_order)
endfunction()

# Lets a test or a binding include the private headers of the named layers. The object files of
# third-party code stay in the library; only their headers and flags come along.
function(sabot_use_internals target)
  foreach(layer IN LISTS ARGN)
    get_target_property(used sabot_${layer} LINK_LIBRARIES)
    list(FILTER used EXCLUDE REGEX NOTFOUND)
    add_library(${target}_sees_${layer} INTERFACE)
    target_include_directories(${target}_sees_${layer} INTERFACE $<TARGET_PROPERTY:sabot_${layer},SOURCE_DIR>)
    target_link_libraries(${target}_sees_${layer} INTERFACE sabot_${layer} ${used})
    target_link_libraries(${target} PRIVATE ${target}_sees_${layer})
  endforeach()
endfunction()

# Bullet's headers, with the settings that the library's copy of Bullet was compiled with.
add_library(sabot_bullet_headers INTERFACE)
add_library(sabot::bullet ALIAS sabot_bullet_headers)
set_target_properties(sabot_bullet_headers PROPERTIES EXPORT_NAME bullet)
set(SABOT_BULLET_INCLUDEDIR ${CMAKE_INSTALL_INCLUDEDIR}/sabot/bullet3)
target_link_libraries(sabot_bullet_headers INTERFACE sabot)
target_include_directories(sabot_bullet_headers SYSTEM INTERFACE
  "$<BUILD_INTERFACE:${BULLET_SOURCE}/src;${PROJECT_SOURCE_DIR}/core/include/core>"
  $<INSTALL_INTERFACE:${SABOT_BULLET_INCLUDEDIR}>)
target_compile_definitions(sabot_bullet_headers INTERFACE ${SABOT_BULLET_DEFINITIONS})
# A program's copies of Bullet's inline functions must match the library's, since the linker may pick either.
target_compile_options(sabot_bullet_headers INTERFACE
  "$<IF:$<BOOL:${MSVC}>,/FIbullet_prelude.h,SHELL:-include bullet_prelude.h>")
