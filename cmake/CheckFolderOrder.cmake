# Fails if a file includes one from a folder that is listed after its own.
#   cmake -DLAYER=<folder> -DORDER=<a,b,c/d> -P CheckFolderOrder.cmake

cmake_minimum_required(VERSION 3.24)
string(REPLACE "," ";" order "${ORDER}")

# The place in the order of the nearest listed folder that holds the path, or -1.
function(rank_of path result)
  set(rank -1)
  while(rank EQUAL -1 AND path MATCHES "[^/]/")
    cmake_path(GET path PARENT_PATH path)
    list(FIND order "${path}" rank)
  endwhile()
  set(${result} ${rank} PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE files RELATIVE ${LAYER} ${LAYER}/*.h ${LAYER}/*.cpp)
list(FILTER files INCLUDE REGEX /)
list(FILTER files EXCLUDE REGEX ^include/)
foreach(file IN LISTS files)
  rank_of(${file} own)
  if(own EQUAL -1)
    message(SEND_ERROR "${LAYER}/${file} is in no folder that sabot_order_folders names")
    continue()
  endif()
  file(STRINGS ${LAYER}/${file} lines REGEX "^#include \"")
  foreach(line IN LISTS lines)
    string(REGEX REPLACE "^#include \"([^\"]+)\".*" "\\1" included "${line}")
    rank_of(${included} other)
    if(included MATCHES "\\.\\./" OR (other GREATER own AND EXISTS ${LAYER}/${included}))
      message(SEND_ERROR "${LAYER}/${file} includes ${included}, which is in a folder above its own")
    endif()
  endforeach()
endforeach()
