# Downloads and unpacks pinned source archives into a cache that all build folders share.

if(DEFINED ENV{SABOT_SOURCE_CACHE})
  set(default_cache "$ENV{SABOT_SOURCE_CACHE}")
else()
  set(default_cache "${PROJECT_SOURCE_DIR}/build/sources")
endif()
set(SABOT_SOURCE_CACHE "${default_cache}" CACHE PATH "Where the dependencies' sources are kept")

# The package mirrors that this machine is set up to use, if it has apt.
function(sabot_apt_mirrors result)
  set(mirrors "")
  find_program(SABOT_APT_GET apt-get)
  if(SABOT_APT_GET)
    execute_process(COMMAND ${SABOT_APT_GET} indextargets --no-release-info --format "$(REPO_URI)"
                    OUTPUT_VARIABLE listing ERROR_QUIET)
    string(REGEX MATCHALL "https?://[^\n]+/debian/" mirrors "${listing}")
    list(REMOVE_DUPLICATES mirrors)
  endif()
  set(${result} "${mirrors}" PARENT_SCOPE)
endfunction()

# Puts what a binary Debian package has under /usr/include/<headers> into <folder>/include.
function(sabot_extract_headers package headers folder)
  file(REMOVE_RECURSE "${folder}")
  file(ARCHIVE_EXTRACT INPUT "${package}" DESTINATION "${folder}" PATTERNS data.tar.xz)
  file(ARCHIVE_EXTRACT INPUT "${folder}/data.tar.xz" DESTINATION "${folder}" PATTERNS ./usr/include/${headers})
  file(RENAME "${folder}/usr/include" "${folder}/include")
  file(REMOVE_RECURSE "${folder}/data.tar.xz" "${folder}/usr")
endfunction()

# Sets the calling function's `folder` and its result, locks the cache, and returns from it if nothing is left to do.
macro(sabot_return_if_fetched)
  if(${name}_SOURCE)
    return()
  endif()
  set(folder "${SABOT_SOURCE_CACHE}/${arg_FOLDER}")
  set(${name}_SOURCE "${folder}" PARENT_SCOPE)

  file(MAKE_DIRECTORY "${SABOT_SOURCE_CACHE}")
  file(LOCK "${SABOT_SOURCE_CACHE}" DIRECTORY GUARD FUNCTION)
  if(EXISTS "${folder}.complete")
    return()
  endif()
endmacro()

# Sets <name>_SOURCE to the unpacked FOLDER. The archive comes from the machine's Debian mirror, which
# works behind most firewalls, or else from its authors. Set <name>_SOURCE yourself to build offline.
# With DEBIAN_HEADERS, the mirror's file is a binary package, of which only those headers are kept.
function(sabot_fetch_source name)
  cmake_parse_arguments(PARSE_ARGV 1 arg ""
    "FOLDER;URL;SHA256;DEBIAN_PATH;DEBIAN_SHA256;DEBIAN_FOLDER;DEBIAN_HEADERS" "")
  sabot_return_if_fetched()

  sabot_apt_mirrors(urls)
  list(TRANSFORM urls APPEND "${arg_DEBIAN_PATH}")
  set(failures "")
  foreach(url IN LISTS urls arg_URL)
    message(STATUS "Downloading ${name} from ${url}")
    file(DOWNLOAD "${url}" "${folder}.archive" STATUS status INACTIVITY_TIMEOUT 60 TLS_VERIFY ON)
    list(POP_FRONT status code reason)
    if(code EQUAL 0)
      file(SHA256 "${folder}.archive" checksum)
      if(checksum STREQUAL arg_SHA256 OR checksum STREQUAL arg_DEBIAN_SHA256)
        if(arg_DEBIAN_HEADERS AND checksum STREQUAL arg_DEBIAN_SHA256)
          sabot_extract_headers("${folder}.archive" ${arg_DEBIAN_HEADERS} "${folder}")
        else()
          file(ARCHIVE_EXTRACT INPUT "${folder}.archive" DESTINATION "${SABOT_SOURCE_CACHE}")
        endif()
        if(arg_DEBIAN_FOLDER AND checksum STREQUAL arg_DEBIAN_SHA256)
          file(REMOVE_RECURSE "${folder}")
          file(RENAME "${SABOT_SOURCE_CACHE}/${arg_DEBIAN_FOLDER}" "${folder}")
        endif()
        file(REMOVE "${folder}.archive")
        file(TOUCH "${folder}.complete")
        return()
      endif()
      set(reason "wrong checksum ${checksum}")
    endif()
    string(APPEND failures "  ${url}: ${reason}\n")
  endforeach()
  message(FATAL_ERROR "Could not download ${name}:\n${failures}"
                      "Unpack ${arg_URL} yourself and pass -D${name}_SOURCE=<folder>.")
endfunction()

# Fills <folder> with a folder of a Rust crate, if this machine has Cargo and Cargo can get the crate.
function(sabot_copy_from_crate crate version inside folder)
  find_program(SABOT_CARGO cargo HINTS $ENV{HOME}/.cargo/bin)
  if(NOT SABOT_CARGO)
    return()
  endif()
  set(work "${folder}.cargo")
  file(WRITE "${work}/Cargo.toml" "[workspace]\n[package]\nname = 'fetch'\nversion = '0.0.0'\n"
             "[lib]\npath = 'lib.rs'\n[dependencies]\n${crate} = '=${version}'\n")
  message(STATUS "Downloading the crate ${crate} ${version}")
  execute_process(COMMAND ${SABOT_CARGO} vendor --quiet --respect-source-config WORKING_DIRECTORY "${work}"
                  OUTPUT_QUIET RESULT_VARIABLE failed TIMEOUT 120)
  if(NOT failed)
    file(COPY "${work}/vendor/${crate}/${inside}/" DESTINATION "${folder}")
  endif()
  file(REMOVE_RECURSE "${work}")
endfunction()

# Like sabot_fetch_source, for a library of a few FILES, each followed by its SHA-256. They come from the CRATE
# (name, version, folder) in which their authors ship them, by way of the machine's Cargo, or else from under URL.
function(sabot_fetch_files name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOLDER;URL" "CRATE;FILES")
  sabot_return_if_fetched()

  file(REMOVE_RECURSE "${folder}")
  sabot_copy_from_crate(${arg_CRATE} "${folder}")
  while(arg_FILES)
    list(POP_FRONT arg_FILES file wanted)
    set(status 0 "")
    if(NOT EXISTS "${folder}/${file}")
      message(STATUS "Downloading ${arg_URL}/${file}")
      file(DOWNLOAD "${arg_URL}/${file}" "${folder}/${file}" STATUS status INACTIVITY_TIMEOUT 60 TLS_VERIFY ON)
    endif()
    list(POP_FRONT status code reason)
    if(code EQUAL 0)
      file(SHA256 "${folder}/${file}" checksum)
      set(reason "wrong checksum ${checksum}")
    endif()
    if(NOT code EQUAL 0 OR NOT checksum STREQUAL wanted)
      message(FATAL_ERROR "Could not download ${file}: ${reason}\n"
                          "Install Cargo, or get it from ${arg_URL} yourself and pass -D${name}_SOURCE=<folder>.")
    endif()
  endwhile()
  file(TOUCH "${folder}.complete")
endfunction()
