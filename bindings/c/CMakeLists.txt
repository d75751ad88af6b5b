add_library(sabot_c OBJECT)
sabot_add_sources(sabot_c)
target_include_directories(sabot_c PUBLIC include)
target_compile_definitions(sabot_c PRIVATE SABOT_BUILDING_C_ABI)
target_compile_options(sabot_c PRIVATE ${SABOT_WARNINGS} $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O2>)
target_link_libraries(sabot_c PRIVATE sabot)
sabot_use_internals(sabot_c components)

# Not called "sabot": where file names ignore case, that would be the managed Sabot.dll.
# The library stands alone and shows nothing but sabot_*, so it cannot clash with its host or another plug-in.
if(IOS OR EMSCRIPTEN)
  include(${PROJECT_SOURCE_DIR}/cmake/SealedLibrary.cmake)
  sabot_sealed_library(sabot_native sabot_c)
  install(TARGETS sabot_native ARCHIVE DESTINATION . COMPONENT native EXCLUDE_FROM_ALL)
else()
  add_library(sabot_native SHARED $<TARGET_OBJECTS:sabot_c>)
  target_link_libraries(sabot_native PRIVATE sabot)
  if(APPLE)
    target_link_options(sabot_native PRIVATE "LINKER:-exported_symbol,_sabot_*")
  elseif(MINGW)
    set_target_properties(sabot_native PROPERTIES PREFIX "")
    target_link_options(sabot_native PRIVATE -static)
  elseif(NOT WIN32)
    target_link_options(sabot_native PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
    if(NOT ANDROID AND NOT SABOT_SANITIZE)
      target_link_options(sabot_native PRIVATE -static-libstdc++ -static-libgcc)
    endif()
  endif()
  install(TARGETS sabot_native
    LIBRARY DESTINATION . COMPONENT native EXCLUDE_FROM_ALL
    RUNTIME DESTINATION . COMPONENT native EXCLUDE_FROM_ALL
    ARCHIVE DESTINATION . COMPONENT native_archive EXCLUDE_FROM_ALL)
endif()
target_include_directories(sabot_native INTERFACE include)
