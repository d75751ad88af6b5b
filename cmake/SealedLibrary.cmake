# Unity links a static plug-in into the player, beside its own LibYAML and other plug-ins' Bullet. So the engine is
# first linked into one object, in which only sabot_* is global.

# Adds a static library of that one object, made of the object library <objects> and what it needs of the engine.
function(sabot_sealed_library target objects)
  set(sealed ${CMAKE_CURRENT_BINARY_DIR}/sabot_sealed.o)
  set(inputs $<TARGET_OBJECTS:${objects}> $<TARGET_FILE:sabot>)
  if(EMSCRIPTEN)
    # The C++ runtime goes in too: Unity's differs by version, and by how the player handles exceptions.
    find_package(Python REQUIRED COMPONENTS Interpreter)
    set(script ${PROJECT_SOURCE_DIR}/cmake/seal_wasm.py)
    add_library(sabot_emscripten_libc OBJECT ${PROJECT_SOURCE_DIR}/bindings/c/emscripten_libc.c)
    list(PREPEND inputs $<TARGET_OBJECTS:sabot_emscripten_libc>)
    add_custom_command(OUTPUT ${sealed} DEPENDS ${objects} sabot_emscripten_libc ${inputs} ${script}
      COMMAND ${CMAKE_CXX_COMPILER} -r -fwasm-exceptions -sASSERTIONS=0 -Wl,--strip-debug ${inputs}
              -lc++ -lc++abi -lunwind -o sabot_whole.o
      COMMAND Python::Interpreter ${script} sabot_whole.o ${sealed}
      COMMAND_EXPAND_LISTS VERBATIM)
  else()
    add_custom_command(OUTPUT ${sealed} DEPENDS ${objects} ${inputs}
      COMMAND ${CMAKE_CXX_COMPILER} -r -nostdlib -isysroot ${CMAKE_OSX_SYSROOT}
              -target ${CMAKE_OSX_ARCHITECTURES}-apple-ios${CMAKE_OSX_DEPLOYMENT_TARGET}
              -Wl,-exported_symbol,_sabot_* ${inputs} -o ${sealed}
      COMMAND_EXPAND_LISTS VERBATIM)
  endif()
  add_library(${target} STATIC ${sealed})
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE C)
endfunction()
